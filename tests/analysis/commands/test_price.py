"""What `price` settles before it plays."""

import pytest

import pitchlab
from pitchlab.analysis.studies.bundles import bundle_of
from pitchlab.analysis.studies.setting import open_setting


@pytest.mark.parametrize(
    ("names", "options", "message"),
    [
        (["mud"], {"method": "pair"}, "Did you mean 'pairs'"),
        (["mud"], {"with_": "mud"}, "surface/mud is being priced"),
        (["domed"], {"with_": "weather/blizzard"}, "would fix different weathers"),
        (["warp-bolt", "siren-call"], {"together": True}, "for different races"),
        (["ball/iron", "ball/spiked"], {"together": True}, "at most 1 of the sort `ball`"),
    ],
)
def test_what_cannot_be_priced_is_refused(names, options, message, no_matches):
    with pytest.raises(pitchlab.InputError, match=message):
        pitchlab.price(*names, **options)


def test_extras_together_are_listed_as_a_stadium_bills_them(write):
    park = write("format: 2\nrules: [{id: park, kind: stadium, extras: [mud, glue]}]")
    setting = open_setting(park, None, "strong")
    mud, glue, park = map(setting.catalogue.find, ("mud", "glue", "park"))
    bundle = bundle_of(setting.catalogue, [mud, glue], "classic")
    both, whole = (
        setting.request(each, "classic", "orc").question("orc") for each in (bundle, park)
    )
    assert (both.listed, both.listed_in_match) == (whole.listed, whole.listed_in_match)
    assert both.listed > mud.price + glue.price
