"""What the set-up forms are told of rules and names."""

from hypothesis import given
from hypothesis import strategies as st

from idoubtit import Rules, RulesError
from idoubtit.api.proposals import Proposal, try_proposal
from idoubtit.game.rules import PRESETS, SETTINGS

any_rules = st.fixed_dictionaries(
    {},
    optional={key: st.sampled_from([*each.words, *each.numbers[:30]]) for key, each in SETTINGS.items()},
)


@given(st.sampled_from(list(PRESETS)), any_rules, st.integers(2, 10))
def test_every_clash_has_words_and_every_remedy_mends_it(preset, rules, players):
    trial = try_proposal(Proposal(preset, rules, players))
    assert (trial.sentence is None) != (trial.clash is None)
    if trial.clash is not None:
        assert str(trial.clash.words).endswith(".")
        assert trial.clash.remedies
        for changes in trial.clash.remedies:
            assert try_proposal(Proposal(preset, rules | changes, players)).clash is None
    else:
        for key, setting in SETTINGS.items():
            refused = trial.undealable[key]
            assert all(map(str, refused.values()))
            for value in setting.choices:
                assert deals(preset, rules | {key: value}, players) == (str(value) not in refused)


def deals(preset, rules, players):
    try:
        return bool(Rules(preset, **rules).deal_sizes(players))
    except RulesError:
        return False
