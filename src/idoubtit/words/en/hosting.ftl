# From where a link to this server can be opened.

reach_key = Only this computer can open the link so far. To let in phones on your Wi-Fi, press W in the terminal window where idoubtit is running.
reach_no_network = This computer is on no network, so only it can open the link. Connect it to your Wi-Fi.
