# The server's copy of a player's progress, and its recovery code.

copy_working = Bringing the server’s copy up to date…
copy_empty = There is nothing to keep yet.
copy_kept = The server’s copy is up to date.
copy_off = The server’s copy is deleted, so only this browser has your progress. Safari clears it after seven days without a visit.
copy_behind = The server’s copy is not up to date. { $why }
copy_no_cookies = This browser is refusing the cookie that holds its key.
copy_full = It has reached its limit of { $size } MB or { $count } entries. Save to a file, and delete old games.
copy_server_full = The server has no room for more. Save to a file, and tell whoever runs it.
copy_key_lost = This browser lost the cookie with its key, so it has a new copy and a new code. Enter your old code to be in step with your other devices again.
copy_start = Keep a copy again
copy_delete = Delete the server’s copy
copy_delete_sure = The server deletes its copy and keeps no new one, and your recovery code stops working. Each of your devices keeps what it has.
copy_delete_yes = Delete it

copy_code = Recovery code
copy_show_code = Show my recovery code
copy_use_code = Enter a recovery code
copy_played_before = Played before? Enter your recovery code
copy_why_code = The code brings everything to another device, or to a new address of this server. Keep it somewhere safe now, in case you lose this one.
copy_code_how = Scan the square with the other device, or enter the code there under “{ games_title }”. The two then stay in step. Keep it to yourself: whoever has it gets your games and your seats.
copy_code_where = It is under “{ games_title }” on the device that you played on. Its link works here too, even from an old address.
copy_look_up = Find my progress
copy_whose = Are you { $name }?
copy_whose_unnamed = Is this your own code?
copy_joining = That progress comes here, and the games and seats of this device are added to it. Go on only if the code is your own.
copy_yes = Bring it here
copy_code_mine = This device already uses that code.
copy_code_malformed = A recovery code is five groups of five letters and digits. Check it, and try again.
copy_code_unknown = This server has nothing under that code. Check each letter, and that this is the server that you played on.
copy_code_deleted = The copy with that code has been deleted.
