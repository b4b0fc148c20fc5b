# From where a link to this server can be opened.

reach_key = Pour l’instant, seul cet ordinateur peut ouvrir le lien. Pour laisser entrer les téléphones de votre wifi, appuyez sur W dans la fenêtre du terminal où tourne idoubtit.
reach_no_network = Cet ordinateur n’est sur aucun réseau, donc lui seul peut ouvrir le lien. Connectez-le à votre wifi.
reach_here = Seul cet ordinateur peut ouvrir le lien. Pour laisser entrer les téléphones de votre wifi, arrêtez le serveur, lancez « idoubtit » dans un terminal et appuyez-y sur W. Pour des amis ailleurs, lancez un tunnel et ouvrez son adresse.
reach_network = Le lien ne marche que sur ce wifi ou ce réseau. Pour des amis ailleurs, il faut un tunnel ou un serveur public.
