# From where a link to this server can be opened.

reach_key = Only this computer can open the link so far. To let in phones on your Wi-Fi, press W in the terminal window where idoubtit is running.
reach_no_network = This computer is on no network, so only it can open the link. Connect it to your Wi-Fi.
reach_here = Only this computer can open the link. To let in phones on your Wi-Fi, stop the server, run “idoubtit” in a terminal and press W there. For friends in other houses, start a tunnel and open its address.
reach_network = The link works only on this Wi-Fi or network. Friends in other houses need a tunnel or a public server.
