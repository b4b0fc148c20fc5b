# Playing on the device itself, with no server.

loading_fetching = Bringing the game to this device…
loading_size = { $loaded } of { $total } MB
loading_starting = Starting up…
loading_ready = Ready.
plane_ready = Ready for a plane: it plays with no connection.
plane_coming = Getting ready to play with no connection…
plane_offered = It can also play with no connection.
plane_keep = Keep for a plane ({ $size } MB)
plane_unsupported = { device_fault_unsupported }
plane_no-room = Not ready for a plane: this device has no room.
plane_cut-short = Not ready for a plane: the download was cut short.
keeping_here = Your games, ladder and puzzles are kept in this browser and nowhere else. Save them to a file to be safe, or to take them to another device. Safari clears them after seven days without a visit, unless the site is on your home screen.
delete_sure_here = This deletes your games, rating, ladder and puzzles for good. You keep your name, house rules and unfinished games.
runtime_licences = Licences of the software that plays on this device
on_this_device = on this device
