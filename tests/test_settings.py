"""A recipe's settings, from its name, its file and the command line."""

import pytest
from yards import YARDS, lesson_of, write_yards

from wastescope.core.errors import InputError
from wastescope.segment.training.cookbook import NAMED, read_draft


@pytest.mark.parametrize("name", NAMED)
def test_a_named_recipe_needs_only_its_data(name, tmp_path):
    recipe = read_draft(name, tmp_path, ["minutes=2", "seed=7"]).recipe()
    assert (recipe.minutes, recipe.steps, recipe.epochs) == (2, None, None)
    assert recipe.seed == 7 and recipe.datasets[0].folder == str(tmp_path)
    with pytest.raises(InputError, match="Add --data"):
        read_draft(name)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("network=mt-aenot", '"mt-aenot" is unknown'),
        ("network.stride=8", "compact has no stride"),
        ("network.encoder=hf-hub:some/thing", "encoder"),
        ("stepz=3", "stepz: not a setting"),
        ("steps", "KEY=VALUE"),
        ("classes=a,A", "its own name"),
        ("class_weights.barn=2", 'names "barn"'),
        ("patience=2", "patience needs held-out"),
        ("pretrained=model.pth", "safetensors"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, setting, message):
    with pytest.raises(InputError, match=message):
        lesson_of(write_yards(tmp_path, 1), *YARDS, setting)
