# From where a link to this server can be opened.

reach_key = Bisher kann nur dieser Computer den Link öffnen. Damit Handys in deinem WLAN mitspielen können, drücke W im Terminalfenster, in dem idoubtit läuft.
reach_no_network = Dieser Computer ist in keinem Netz, deshalb kann nur er den Link öffnen. Verbinde ihn mit deinem WLAN.
reach_here = Nur dieser Computer kann den Link öffnen. Für Handys in deinem WLAN beende den Server, starte „idoubtit“ in einem Terminal und drücke dort W. Für Freunde anderswo starte einen Tunnel und öffne dessen Adresse.
reach_network = Der Link funktioniert nur in diesem WLAN oder Netz. Freunde anderswo brauchen einen Tunnel oder einen öffentlichen Server.
