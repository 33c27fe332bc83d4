import csv
import json

import numpy as np
import pytest
import torch
from ground import command
from PIL import Image
from yards import save

from wastescope.core.errors import InputError
from wastescope.estimate.composition import compose, materials_of
from wastescope.segment import wrap
from wastescope.segment.training.cookbook import read_draft


def test_the_papers_classes_give_shares_of_the_waste_alone(tmp_path):
    materials = materials_of(classes := read_draft("deeplab-composition", tmp_path).recipe().classes)
    pixels = {"background": 500, "truck": 250, "grip": 50, "rock": 60, "earth": 40, "wood": 70, "mixed": 30}
    mask = np.repeat(list(map(classes.index, pixels)), list(pixels.values())).astype(np.uint8).reshape(20, 50)
    found = compose(np.where(mask[..., None] == 1, 150, 5).repeat(3, 2).astype(np.uint8), mask, materials)
    assert {name: value for name, value in found.items() if value} == {
        **{"brightness": 150, "waste_of_photo_pct": 20, "inert_pct": 50, "non_inert_pct": 35},
        **{"rock_pct": 30, "earth_pct": 20, "wood_pct": 35, "mixed_pct": 15},
    }


def test_no_class_is_guessed_to_be_inert_or_not():
    with pytest.raises(InputError, match="Say what gypsum is"):
        materials_of(["background", "brick", "gypsum"])
    found = materials_of(
        ["background", "砖", "Rock", "gypsum", "sky"], inert=["砖"], non_inert=["gypsum"], not_waste=["sky"]
    )
    assert found.kinds == {"砖": "inert", "Rock": "inert", "gypsum": "non_inert"}
    with pytest.raises(InputError, match='no class "bricks"'):
        materials_of(["background", "brick"], inert=["bricks"])


class ByColour(torch.nn.Module):
    """Red is brick, and blue is wood."""

    def forward(self, image):
        return 50 * (image[:, [1, 0, 2]] - image[:, 1:2] - torch.tensor([0, 0.1, 0.1])[:, None, None])


def test_a_folder_of_photos_gives_a_table_and_pictures(tmp_path):
    wrap(
        ByColour(),
        tmp_path / "model",
        photo_px=200,
        scaling="0-1",
        classes="brick,wood",
        window_px=256,
        halo_px=0,
    )
    rgb = np.full((300, 400, 3), 40, np.uint8)
    save(tmp_path / "photos/empty.png", rgb + 100)
    rgb[:100, :300], rgb[200:, :100] = (220, 60, 60), (60, 60, 220)
    (exif := Image.Exif())[0x0112] = 6
    save(tmp_path / "photos/=day.png", np.rot90(rgb), exif=exif)
    save(tmp_path / "photos/night.png", rgb // 4)
    (tmp_path / "photos/broken.jpg").write_text("broken")

    done = command("estimate", "composition", "photos", "--model=model", "--out=out", "--json", cwd=tmp_path)
    assert json.loads(done.stdout)["mean"] == {
        "brick_pct": 75,
        "wood_pct": 25,
        "inert_pct": 75,
        "non_inert_pct": 25,
    }
    rows = {
        row["photo"]: row
        for row in csv.DictReader((tmp_path / "out/composition.csv").read_text().splitlines())
    }
    assert [rows[name]["flag"] for name in ("'=day.png", "night.png", "empty.png")] == [
        "",
        "too dark",
        "no waste seen",
    ]
    assert "cannot be read" in rows["broken.jpg"]["flag"] and rows["empty.png"]["brick_pct"] == ""
    with Image.open(tmp_path / "out/overlays/=day.png.jpg") as overlay:
        assert overlay.height == 1200 and overlay.getpixel((100, 100)) == pytest.approx((210, 65, 40), abs=4)
