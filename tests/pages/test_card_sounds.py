"""The table's sounds, rendered without a speaker."""

CARDS = ["deal", "pick", "claim", "draw", "call", "flip", "take", "discard"]
TONES = ["lie", "truth", "turn", "remark", "out", "win"]

MEASURE = """async ([name, count]) => {
    const { playSound } = await import("/static/js/table/effects/card-sounds.js");
    const rate = 44100, context = new OfflineAudioContext(1, 3 * rate, rate);
    playSound(context, name, count);
    const samples = (await context.startRendering()).getChannelData(0).map(Math.abs);
    const peak = samples.reduce((most, sample) => Math.max(most, sample));
    return { peak, seconds: samples.findLastIndex(sample => sample > 0.002) / rate };
}"""


def test_every_sound_is_heard_is_brief_and_does_not_clip(new_page):
    page = new_page()
    page.goto("/rules")
    heard = {name: page.evaluate(MEASURE, [name, 1]) for name in CARDS + TONES}
    for name in ("claim", "take"):
        heard[f"long {name}"] = page.evaluate(MEASURE, [name, 104])
        assert heard[f"long {name}"]["seconds"] > 2 * heard[name]["seconds"]
    for name, sound in heard.items():
        assert 0.03 < sound["peak"] < 0.9, name
        assert 0.02 < sound["seconds"] < 2.5, name
