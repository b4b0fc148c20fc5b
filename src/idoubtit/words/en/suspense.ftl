# The stakes at a table: claims that pass, the rivals' looks, and the last cards.

## Claims that pass by themselves

brisk = Small claims pass by themselves
brisk_hint = Against bots. A touch holds one.
go_brisk = Let small claims pass
brisk_offer = Tired of letting them go? Tap “{ go_brisk }”.
brisk_how = Small claims pass by themselves. Touch the table or press any key to hold one. The menu turns this off.
touch_to_hold = Touch the table to think
held = Take your time: call, or let it go
why_passed = That claim has passed. A touch on the table holds the next one.
plays_on = Playing now lets this claim go
window_hint = Against bots there is no clock, unless you change this.

## While my claim is open, and afterwards

all_eyes = All eyes are on { $name }…
    .you = All eyes are on you…
is_wavering = { $name } is tempted to call…
secret_bluff = You got away with it!
    .kids = Great bluff! It got through.
secret_truth = True, and it stands.
secret_mine = Only you can see this.
secret_bluffs = That makes { $count } this game.

## The last cards

point_match = Match point
# The game, in a match that it would not yet win.
point_game = Game point
point_one_card = { $name } is down to one card.
    .you = You are down to one card.
point_why = { $name } wins, unless this is caught as a bluff.
    .you = You win, unless this is caught as a bluff.
point_out = { $name } goes out, unless this is caught as a bluff.
    .you = You go out, unless this is caught as a bluff.
showdown = Showdown!
showdown_why = The last cards are always shown. If they are true, { $name } wins.
    .you = The last cards are always shown. If they are true, you win.
showdown_last_play = The game’s last play is always shown. A bluff takes the pile.

## What bots say of a person's claim

# Each line is one thing to say: as it "waver"s, in answer to a "dare" or a "promise", and when it "relent"s.
# Only the last comes after its choice, so no other may say what it will do. A rival uses its own lines first.
retorts =
    .waver =
        Hmm. I wonder…
        Now, wait a moment…
        Do I, or don't I?
    .dare =
        Don't tempt me.
        Oh, is that so?
    .promise =
        That's what they all say.
        So you say…
        Is that so?
    .relent =
        No. Not this time.
        Oh, go on, then.
        I'll let that one go.
        Next time.
retorts_pip =
    .waver =
        Ooh… should I? Should I?
        Is that a fib?
    .dare =
        A dare? That's scary!
        Mum says not to do dares.
retorts_dozy =
    .waver =
        Hang on… was that right?
        That nearly woke me.
    .dare =
        A dare? At this hour?
        Must I get up for this?
retorts_dumpling =
    .waver =
        Something smells burnt…
        Oh dear. Do I believe it?
    .dare =
        My, how spicy!
        Now you've got me stewing.
retorts_rex =
    .waver =
        My mane is prickling…
        Shall I roar?
    .dare =
        You dare ME?
        Nobody dares a lion!
retorts_hopper =
    .waver =
        I feel a hunch coming…
        Jump? Don't jump? Jump?
    .dare =
        Ooh, don't tempt me!
        My legs are twitching!
retorts_biscuit =
    .waver =
        Sniff… sniff sniff…
        You wouldn't. Would you?
    .dare =
        Is this a game? I love games!
        Grr. I might, you know.
retorts_bongo =
    .waver =
        That's what I would do…
        I know that trick. I think.
    .dare =
        Hey, that's my line!
        Ooh, cheeky. I like it.
retorts_duchess =
    .waver =
        My whiskers say otherwise…
        To pounce, or not to pounce?
    .dare =
        How very forward of you.
        Careful. I have claws.
retorts_pebble =
    .waver =
        Let me check my sums…
        The ice feels thin here.
    .dare =
        A dare is not evidence.
        Noted. I shall consider it.
retorts_mabel =
    .waver =
        Now, where did those go…
        Slowly. Let me think.
    .dare =
        I've heard that one before.
        Don't rush me, dear.
retorts_vesper =
    .waver =
        Interesting. Very interesting.
        Look me in the eye.
    .dare =
        Bait. But which kind?
        You want me to. Or do you?
retorts_athena =
    .waver =
        A close question.
        Let me weigh that.
    .dare =
        Words weigh nothing.
        I heard you the first time.
