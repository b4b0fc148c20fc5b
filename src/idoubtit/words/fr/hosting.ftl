# From where a link to this server can be opened.

reach_key = Pour l’instant, seul cet ordinateur peut ouvrir le lien. Pour laisser entrer les téléphones de votre wifi, appuyez sur W dans la fenêtre du terminal où tourne idoubtit.
reach_no_network = Cet ordinateur n’est sur aucun réseau, donc lui seul peut ouvrir le lien. Connectez-le à votre wifi.
