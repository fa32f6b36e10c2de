"""What `price` refuses before it plays."""

import pytest

import pitchlab


@pytest.mark.parametrize(
    ("names", "options", "message"),
    [
        (["mud"], {"method": "pair"}, "Did you mean 'pairs'"),
        (["mud"], {"with_": "mud"}, "surface/mud is being priced"),
        (["domed"], {"with_": "weather/blizzard"}, "would fix different weathers"),
        (["warp-bolt", "siren-call"], {"together": True}, "for different races"),
    ],
)
def test_what_cannot_be_priced_is_refused(names, options, message, no_matches):
    with pytest.raises(pitchlab.InputError, match=message):
        pitchlab.price(*names, **options)
