# From where a link to this server can be opened.

reach_key = Bisher kann nur dieser Computer den Link öffnen. Damit Handys in deinem WLAN mitspielen können, drücke W im Terminalfenster, in dem idoubtit läuft.
reach_no_network = Dieser Computer ist in keinem Netz, deshalb kann nur er den Link öffnen. Verbinde ihn mit deinem WLAN.
