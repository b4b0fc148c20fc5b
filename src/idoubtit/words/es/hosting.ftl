# From where a link to this server can be opened.

reach_key = De momento, el enlace solo se abre en este ordenador. Para dejar entrar a los teléfonos de tu wifi, pulsa W en la ventana del terminal donde se ejecuta idoubtit.
reach_no_network = Este ordenador no está en ninguna red, así que solo él puede abrir el enlace. Conéctalo a tu wifi.
