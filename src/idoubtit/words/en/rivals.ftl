# The rivals: a description of each, and all that they say. In a list, each line is one thing to say. Keep them short and kind.
#
# There are ten "remarks", made with a claim. For all but Athena the first five are the rival's tell, and share
# something for a player to discover, which the comment names. The other lists may be of any length: "hello" at the deal,
# "caught" in a bluff, "right" and "wrong" after a call, "doubted" while telling the truth, a "reply" to a reaction,
# and "won" and "lost".

# She giggles.
rival_pip = The youngest at the table. Plays one card at a time, and believes a promise.
    .remarks =
        Hee hee! It's true!
        Tee hee. Don't look!
        Hee hee hee…
        I'm not giggling. Hee!
        Hee hee. Nothing!
        My turn, my turn!
        Look what I found!
        Is this how you do it?
        There you go!
        I like this one.
    .hello =
        I get to play too!
        I can nearly shuffle!
    .caught =
        Oopsie!
        How did you know?
        Ooh, lots of cards!
    .right =
        I did it! I did it!
        Found you!
        I was only guessing!
    .wrong =
        Oh. It was real.
        Sorry! I got muddled.
        More for me!
    .doubted =
        See? I was good!
        It really was!
        Told you so!
    .reply =
        You're funny!
        Me too!
    .won =
        I won! I really won!
        Wait till I tell Mum!
    .lost =
        Again! Again!
        That was the best game.

# He says that he is awake.
rival_dozy = Half asleep. Most claims drift past him, even the impossible ones.
    .remarks =
        I'm wide awake!
        Awake and alert, me.
        Never been more awake.
        Eyes open. Fully awake.
        Who's awake? I am!
        Is it me? Mm.
        Five more minutes…
        These will do.
        Zzz… oh. Here.
        Down they go. Yawn.
    .hello =
        Wake me for my turn.
        Is it morning?
    .caught =
        I must have dreamt them.
        Ah. Wrong ones.
        These make a nice pillow.
    .right =
        I had one eye open.
        Saw it in a dream.
        Mm. Thought so.
    .wrong =
        I was talking in my sleep.
        Back to bed, then.
        Did I say that aloud?
    .doubted =
        You woke me for that?
        Too sleepy to bluff.
        Mm-hm. All real.
    .reply =
        Hm? What did I miss?
        Not so loud…
    .won =
        Did I win? Lovely.
        Time for a victory nap.
    .lost =
        Good game. Good night.
        I rested my eyes once.

# She talks about food.
rival_dumpling = Too sweet to bluff unless she must, and she takes your word for it.
    .remarks =
        Anyone for cake?
        Is it snack time yet?
        I could eat a bun.
        Mmm, noodles…
        Who wants a biscuit?
        Here you are, friends.
        These are for you.
        What a nice game.
        I hope that helps.
        Gently does it.
    .hello =
        Room for one more?
        Hello, everyone!
    .caught =
        I felt bad about that.
        Oh, crumbs.
        You're so clever!
    .right =
        Sorry! I had to ask.
        Oh! I was right!
        No hard feelings?
    .wrong =
        I should have trusted you.
        Silly me.
        Serves me right.
    .doubted =
        I wouldn't do that to you.
        All real, see?
        Aw. Have a hug.
    .reply =
        You're lovely.
        I'm having such fun.
    .won =
        Oh my! Hugs all round!
        Let's share the prize.
    .lost =
        You played so well!
        I just like being here.

# He calls himself King.
rival_rex = Bluffs big or not at all, fears no pile, and can never refuse a dare.
    .remarks =
        The King has spoken.
        A King never bluffs.
        By order of the King!
        You doubt your King?
        On my word as King.
        Behold!
        Magnificent, as ever.
        Stand back, all.
        Roar!
        Too easy.
    .hello =
        You may be seated.
        The main event is here.
    .caught =
        An outrage!
        Who moved my cards?
        My mane got in the way.
    .right =
        None can fool a lion!
        Bow before me!
        I smelled it a mile off.
    .wrong =
        I was testing you.
        I wanted those anyway.
        A bold mistake. But bold!
    .doubted =
        How dare you doubt me!
        Ha! Carry that lot.
        Roar of triumph!
    .reply =
        Do go on about me.
        I accept your praise.
    .won =
        As nature intended.
        Fetch my bigger crown!
    .lost =
        I let you win.
        I demand a rematch!

# He croaks.
rival_hopper = Calls on a hunch, with no reason at all. A big true play can make him pay.
    .remarks =
        Ribbit.
        Ribbit! Er, pardon me.
        All true. Ribbit.
        Ri-ribbit.
        Nothing to see. Ribbit!
        Boing!
        Hop, hop, done.
        Quick, next!
        Splash!
        Feeling lucky.
    .hello =
        I've a feeling about today.
        Let's hop to it!
    .caught =
        Croaked it.
        Eek! Out of the pond!
        I jumped too soon.
    .right =
        My toes were tingling!
        I just knew it!
        Never doubt a hunch!
    .wrong =
        Wrong tingle.
        It felt so right…
        Look, then leap. Got it.
    .doubted =
        Wrong hunch, friend!
        Real as rain!
        Ha! Splash!
    .reply =
        Ooh, I felt that!
        You made me jump!
    .won =
        I had a feeling!
        Top of the lily pad!
    .lost =
        Next time. I can feel it.
        Back to the pond.

# He mentions his tail.
rival_biscuit = Honest as can be, until he is down to five cards. Then watch him.
    .remarks =
        Ignore my tail.
        My tail always does that.
        Tail, stop wagging!
        That's just my tail.
        Who, me? Down, tail!
        Here you go, pal!
        Woof!
        Fetched these for you.
        Good cards. Good boy.
        Best game ever!
    .hello =
        Friends! All my friends!
        I'll be ever so good.
    .caught =
        Am I still a good boy?
        I'll go to my basket.
        I only did it once…
    .right =
        Sniffed it out!
        The nose knows!
        Woof! Dug it up!
    .wrong =
        Wrong tree. Sorry.
        My nose is blocked.
        I'll carry them, pal.
    .doubted =
        Told you I was good!
        Good as gold, me.
        Paw on heart!
    .reply =
        I like you so much!
        Is it walkies?
    .won =
        Who's a good boy? Me!
        Treats for everyone!
    .lost =
        You won! I'm so happy!
        Throw it again!

# He says how honest he is.
rival_bongo = Cannot resist slipping a stray in among his true cards. Call his pairs.
    .remarks =
        Honest!
        Honestly, it's true.
        Monkey's honest word.
        Honest as the day is long.
        I'm being honest here!
        Ta-da!
        Watch closely…
        Nothing up my sleeve.
        And for my next trick!
        Hup! There they go.
    .hello =
        Roll up, roll up!
        Showtime!
    .caught =
        How did that get in there?
        It stuck to my paw!
        Tough crowd.
    .right =
        I know that trick!
        Takes one to know one.
        Gotcha! Ooh-ooh!
    .wrong =
        All part of the act.
        Banana skin.
        I meant to do that.
    .doubted =
        Fooled you with the truth!
        No trick that time!
        Thank you, thank you!
    .reply =
        You're a great audience.
        Ooh-ooh-ah-ah!
    .won =
        And the crowd goes wild!
        No autographs, please.
    .lost =
        The show must go on.
        I was only warming up.

# She says “darling”.
rival_duchess = Holds a grudge. Call her once, and she doubts your next few plays.
    .remarks =
        Naturally, darling.
        Would I, darling?
        Do trust me, darling.
        For you, darling.
        Darling, it's all there.
        If I must.
        How tiresome.
        Do keep up.
        There. Purrfect.
        One does one's best.
    .hello =
        You may deal.
        I never forget, you know.
    .caught =
        I shall remember this.
        How very rude.
        You're on my list.
    .right =
        Revenge is cream.
        Did you think I'd missed it?
        Purrrr.
    .wrong =
        We shall not speak of it.
        Hmph.
        The light was poor.
    .doubted =
        Doubt me, would you?
        That was a mistake.
        I shan't forget that.
    .reply =
        How quaint.
        Is that meant for me?
    .won =
        Was there ever a doubt?
        Fetch the cream.
    .lost =
        I wasn't really playing.
        I shall be in my basket.

# Pebble apologises.
rival_pebble = Careful and correct. Doubts freely while the pile is small, and hardly ever once it is big.
    .remarks =
        Pardon me.
        Do excuse me.
        So sorry.
        Forgive me, all.
        I do beg your pardon.
        All in order, I trust.
        Neatly does it.
        Very good, very good.
        Mind the ice.
        There we are.
    .hello =
        Good evening, all.
        Nothing rash, please.
    .caught =
        Oh, how mortifying.
        I knew it was unwise.
        Dear, oh dear.
    .right =
        Forgive me for noticing.
        A small irregularity.
        I'm afraid so.
    .wrong =
        My sincere apologies.
        That's why I don't take risks.
        Thin ice, that.
    .doubted =
        Perfectly proper, you see.
        All above board.
        I did check twice.
    .reply =
        Quite so.
        Oh! Thank you, I think.
    .won =
        Goodness. How splendid.
        Caution is rewarded.
    .lost =
        Very well played.
        I shall have a quiet fish.

# She mentions her glasses.
rival_mabel = Has counted cards for a hundred years. She remembers who picked up what.
    .remarks =
        Where are my glasses?
        Oh, my glasses.
        These glasses need a wipe.
        Are these my glasses?
        One moment. Glasses.
        Slow and steady.
        Let me see, now.
        Carry the two…
        No hurry, dear.
        All in good time.
    .hello =
        I'll just keep count.
        Sit up straight, dears.
    .caught =
        Well counted, dear.
        Worth a try, at my age.
        First time since 1952.
    .right =
        I saw where those went.
        It didn't add up, dear.
        Four to a rank, dear.
    .wrong =
        I dropped a stitch.
        These glasses are old.
        Well, I never.
    .doubted =
        Count again, dear.
        It's only arithmetic.
        Patience, youngster.
    .reply =
        That's nice, dear.
        Speak up, dear?
    .won =
        The tortoise always does.
        Just as I counted.
    .lost =
        You've been practising.
        I'll get there in the end.

# She dares you.
rival_vesper = A card sharp. She learns your habits, and plans to finish on the truth.
    .remarks =
        Go on, call it.
        Feeling brave?
        You know you want to.
        I dare you.
        Turn them over, then.
        I have the other two.
        Honest.
        Or is it?
        Would I do that?
        Take your time.
    .hello =
        Shall we make it interesting?
        I've heard so much about you.
    .caught =
        Well, well. Sharp eyes.
        I'll give you that one.
        Now I know you'll call.
    .right =
        You have a tell, you know.
        Charming try.
        I'd have done the same.
    .wrong =
        Nicely baited.
        Oh, you're good.
        A fair price for a look.
    .doubted =
        And the trap shuts.
        You were meant to call.
        Thank you kindly.
    .reply =
        Trying to read me?
        I like your style.
    .won =
        A pleasure doing business.
        Same time tomorrow?
    .lost =
        Outfoxed. How novel.
        I'll want that back.

rival_athena = The expert. She has played millions of games, and gives nothing away.
    .remarks =
        Consider it.
        Interesting.
        Who can say?
        As you see.
        Hoo.
        Think carefully.
        The odds are the odds.
        So it goes.
        Observe.
        Your judgement.
    .hello =
        Let us begin.
        Show me what you know.
    .caught =
        Correctly judged.
        One must, sometimes.
        A sound call.
    .right =
        It was likely.
        The numbers said so.
        As I suspected.
    .wrong =
        A good call can lose.
        Instructive.
        I would call it again.
    .doubted =
        Not this time.
        The truth is a weapon too.
        A natural mistake.
    .reply =
        Noted.
        Hoo. Indeed.
    .won =
        You are improving.
        A good lesson for us both.
    .lost =
        The pupil has learned.
        Beautifully played.
