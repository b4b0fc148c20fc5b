"""Table codes that are easy to say aloud: three words, such as `otter-lemon-drum`."""

import re
import secrets

_LIST = """
acorn almond anchor angel ankle apple apron arrow attic bacon badger bagel balloon bamboo banana banjo
barn basket beaver bench bicycle biscuit blanket blossom boat bonnet book bottle branch brick bridge broom
bubble bucket buffalo butter button cabin cactus cake camel camera candle canoe canyon carpet carrot castle
chair cherry chicken chimney circle circus cliff clock cloud clover cobra coconut coffee comet compass copper
cotton crab crayon cricket crown cup curtain daisy diamond dinner doctor dolphin donkey door dragon drum
duck eagle egg elbow elephant engine falcon farm feather fence fiddle finger fire flag flute forest
fork fountain garden garlic gate ginger giraffe glove goat gold goose gorilla grape grass guitar hammer
hamster hat hazel helmet hill hippo honey hotel house igloo island jacket jelly jigsaw jungle kangaroo
kettle king kitchen kite kitten ladder lagoon lake lamp lantern leaf lemon letter lizard lobster magnet
mango map maple marble meadow melon milk mirror mitten moon motor mountain mouse muffin mushroom music
napkin nest noodle nutmeg ocean olive onion orange orbit ostrich otter oven oyster paddle palace pancake
paper parrot pasta peach peanut pebble pelican pencil pepper piano pickle picnic pillow pilot pirate pizza
planet pocket pond pony popcorn potato pretzel pudding pumpkin puppy puzzle queen radio rainbow raven ribbon
river robin robot rocket saddle salad sandal school seven shadow shark sheep shell silver snail snow
sock sofa soup spider sponge spoon squirrel star station storm sugar summer sunset swan table taxi
teapot temple tennis tent thunder ticket toast tomato tower tractor train trumpet tulip tunnel turnip umbrella
valley vanilla velvet violin volcano waffle wagon walnut walrus water window winter wizard wolf yellow zebra
"""
WORDS = tuple(_LIST.split())


def new_code() -> str:
    return "-".join(secrets.choice(WORDS) for _ in range(3))


def tidy_code(typed: str) -> str:
    """As people type it: any case, with spaces or any other marks between the words."""
    return "-".join(re.findall("[a-z]+", typed[:80].lower()))
