# The notebook of what the rivals said. $share is a percentage, already written out.

notebook_title = Notebook
notebook_lead = What each rival said, and what the cards turned out to be.
notebook_how = A finished game adds every claim that a rival made. An unfinished one adds only those that were turned over. Practice rounds and second tries add nothing.
notebook_blank = The pages are still blank. Play against the rivals, and each claim that comes to light is written here.
notebook_meet = Meet the rivals
notebook_not_met = not met yet
notebook_whole = Open the whole notebook
notebook_piles = Size of the pile
    .any = Any pile
    .small = Under { $count } cards
    .big = { $count } or more
notebook_said = Remark
notebook_bluff = Bluff
notebook_truth = True
notebook_silence = In silence
notebook_now = just now
notebook_seen =
    { $count ->
        [one] 1 claim. Bluffs: { $share }.
       *[other] { $count } claims. Bluffs: { $share }.
    }
notebook_none_yet = Nothing noted yet.
notebook_none_such = Nothing noted on such a pile yet.
