"""The animals and the cards, as a browser draws them."""

from typing import get_args

from idoubtit.tables.settings import Avatar
from tests.support.browser import painted

AVATARS = list(get_args(Avatar))
MOODS = ["calm", "sly", "doubting", "shocked", "glad", "glum"]

PICTURES = """async ([avatars, moods]) => {
    const { face, facePicture } = await import("/static/js/common/faces.js");
    document.querySelector("main").replaceChildren(...avatars.map(avatar => face(avatar)));
    const pictures = avatars.flatMap(avatar => moods.map(mood => facePicture(avatar, mood, 48)));
    return (await Promise.all(pictures)).map(canvas => canvas.toDataURL());
}"""


def test_every_animal_has_every_mood(new_page):
    page = new_page()
    page.goto("/rules")
    assert len(set(page.evaluate(PICTURES, [AVATARS, MOODS]))) == len(AVATARS) * len(MOODS)
    animals, looks = page.locator(".animal"), set()
    with painted(page):
        assert animals.evaluate_all("all => all.every(animal => animal.getBBox().width > 60)")
        for mood in MOODS:
            animals.evaluate_all("(all, mood) => all.forEach(animal => animal.dataset.mood = mood)", mood)
            looks.add(page.screenshot())
    assert len(looks) == len(MOODS)


def test_templates_and_scripts_make_the_same_cards(new_page):
    page = new_page()
    page.goto("/rules")
    differing = page.evaluate(
        """async () => {
            const { card } = await import("/static/js/common/cards.js");
            return [...document.querySelectorAll(".card:not(.back, .wild)")].filter(drawn => {
                const [, suit, rank] = drawn.className.match(/suit-(\\S+) rank-(\\S+)/);
                return card(rank + suit.replace("none", "")).outerHTML !== drawn.outerHTML;
            }).map(drawn => drawn.outerHTML);
        }"""
    )
    assert differing == []
