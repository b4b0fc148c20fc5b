# From where a link to this server can be opened.

reach_key = De momento, el enlace solo se abre en este ordenador. Para dejar entrar a los teléfonos de tu wifi, pulsa W en la ventana del terminal donde se ejecuta idoubtit.
reach_no_network = Este ordenador no está en ninguna red, así que solo él puede abrir el enlace. Conéctalo a tu wifi.
reach_here = El enlace solo se abre en este ordenador. Para dejar entrar a los teléfonos de tu wifi, detén el servidor, ejecuta «idoubtit» en un terminal y pulsa W allí. Para amigos en otras casas, crea un túnel y abre su dirección.
reach_network = El enlace solo funciona en esta wifi o red. Los amigos en otras casas necesitan un túnel o un servidor público.
