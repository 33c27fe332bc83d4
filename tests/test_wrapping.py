"""Models from elsewhere: wrapped as bundles, and fetched from S3 or a Hugging Face repository."""

import hashlib
import json
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import onnx
import pytest
import rasterio
import torch
from ground import box, building_pixels, command, field, percent_of, run, write_campaign, write_scene
from onnx import helper, numpy_helper

from wastescope.core.errors import InputError
from wastescope.segment import load_network, runtime, wrap
from wastescope.segment.bundle import open_bundle
from wastescope.segment.training.objective import teacher_from

ROOF = (100, 240, 30, 40)
COMMIT = "c0ffee" + "0" * 34

MODEL = """
import torch

class Mine(torch.nn.Module):
    def forward(self, standardised):
        red, green, _ = (standardised * torch.tensor([.229, .224, .225])[:, None, None]
                         + torch.tensor([.485, .456, .406])[:, None, None]).unbind(1)
        return {"out": 40 * torch.stack([green + 30 / 255, red], 1), "aux": standardised}

def build():
    return Mine()
"""


def write_onnx(path, side="side", sigmoid=True):
    """Takes pixels from 0 to 255, and calls red ones buildings."""
    constants = {"w": np.reshape([0.2, -0.2, 0], (1, 3, 1, 1)), "b": np.array([-6])}
    graph = helper.make_graph(
        [
            helper.make_node("Conv", ["x", "w", "b"], ["z"]),
            helper.make_node("Sigmoid" if sigmoid else "Identity", ["z"], ["y"]),
        ],
        "red",
        [helper.make_tensor_value_info("x", onnx.TensorProto.FLOAT, ["n", 3, side, side])],
        [helper.make_tensor_value_info("y", onnx.TensorProto.FLOAT, None)],
        [numpy_helper.from_array(values.astype(np.float32), name) for name, values in constants.items()],
    )
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)]), path)
    return path


@pytest.fixture
def scene(tmp_path):
    return write_scene(tmp_path / "scene.tif", field(300, 300, ROOF))


@pytest.mark.parametrize(("side", "frame"), [("side", (512, 64)), (224, (128, 48))])
def test_an_onnx_model_runs_a_campaign(tmp_path, side, frame):
    model = write_onnx(tmp_path / "mine.onnx", side)
    card = wrap(model, tmp_path / "bundle", resolution_m=0.8, scaling="0-255", output="probabilities")
    dates = field(300, 300), field(300, 300, ROOF)
    results = run(write_campaign(tmp_path, tmp_path / "bundle", [("all", box(0, 0, 300, 300))], *dates))
    assert (card.window_px, card.halo_px) == frame and results.built_m2 == pytest.approx(
        0.64 * 1200, rel=0.002
    )


def test_a_torch_model_is_wrapped_from_the_function_that_builds_it(tmp_path, scene, monkeypatch):
    (tmp_path / "mine.py").write_text(MODEL)
    done = command(
        "wrap", "mine.py:build", "--out=bundle", "--resolution-m=0.8", "--scaling=imagenet", cwd=tmp_path
    )
    assert done.returncode == 0, done.stderr
    assert building_pixels(percent_of(scene, tmp_path / "bundle")) == 1200

    bundle = open_bundle(tmp_path / "bundle")
    crop = torch.from_numpy(field(64, 64, (10, 20, 5, 6)))[None] / 255
    assert torch.equal(teacher_from(bundle, "cpu")(crop)[:, 0] > 0, crop[:, 0] > 0.5)
    monkeypatch.setattr(runtime, "has_gpu", lambda: True)
    assert runtime.choose_model(bundle).precision == "float32"
    with pytest.raises(InputError, match="holds no torch network"):
        load_network(bundle.folder)


def test_one_channel_may_be_any_class(tmp_path, scene):
    model = write_onnx(tmp_path / "mine.onnx", sigmoid=False)
    wrap(model, tmp_path / "bundle", resolution_m=0.8, mean=(0, 0, 0), std=(1 / 255,) * 3, classes="tank")
    assert "1 tank" in command("segment", scene, "--model=bundle", "--out=mask.tif", cwd=tmp_path).stdout
    with rasterio.open(tmp_path / "mask.tif") as mask:
        assert np.bincount(mask.read(1).ravel()).tolist() == [300**2 - 1200, 1200]


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("mine.onnx", {}, "only values from 0 to 1"),
        ("mine.onnx", {"scaling": None}, "say how .* takes its pixels"),
        ("mine.onnx", {"classes": "a,b"}, r"shape \(1, 3, rows, columns\)"),
        ("broken.onnx", {}, "not an ONNX file"),
        ("mine.pt", {}, "pickles"),
    ],
)
def test_what_would_give_wrong_masks_is_refused(tmp_path, name, settings, message):
    write_onnx(tmp_path / "mine.onnx")
    (tmp_path / "broken.onnx").write_text("broken")
    with pytest.raises(InputError, match=message):
        wrap(tmp_path / name, tmp_path / "bundle", **{"resolution_m": 0.8, "scaling": "0-255"} | settings)
    assert not (tmp_path / "bundle").exists()


@pytest.fixture
def hub(tmp_path, red_roofs):
    """Serves city/models, whose folder red holds a bundle, as Hugging Face serves files."""
    folder = shutil.copytree(red_roofs, tmp_path / "served")

    class Files(BaseHTTPRequestHandler):
        def do_HEAD(self):
            revision, _, name = self.path.removeprefix("/city/models/resolve/").partition("/red/")
            found = revision in ("v1", COMMIT) and (folder / name).is_file()
            self.content = (folder / name).read_bytes() if found else b""
            self.send_response(200 if found else 404)
            self.send_header("X-Repo-Commit", COMMIT)
            self.send_header("ETag", hashlib.sha1(self.content).hexdigest())
            self.send_header("Content-Length", str(len(self.content)))
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            self.wfile.write(self.content)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Files) as server:
        threading.Thread(target=server.serve_forever).start()
        yield (
            folder,
            {
                "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}",
                "HF_HOME": str(tmp_path / "home"),
                "HF_HUB_CACHE": str(tmp_path / "cache"),
                "HF_TOKEN": "",
            },
        )
        server.shutdown()


def test_a_bundle_comes_from_hugging_face_and_is_checked(hub, tmp_path, scene):
    (folder, env), name = hub, "hf://city/models@v1/red"
    campaign = write_campaign(tmp_path, name, [("all", box(0, 0, 300, 300))], field(300, 300), [scene])
    done = command("run", campaign, "--out=out", cwd=tmp_path, env=env)
    assert done.returncode == 0, done.stderr
    assert json.loads((tmp_path / "out/summary.json").read_text())["built_m2"]["value"] == pytest.approx(
        768, rel=0.002
    )

    missing = command("segment", scene, "--model=hf://city/models@v1", "--out=m.tif", cwd=tmp_path, env=env)
    assert "could not be fetched" in missing.stderr and "Traceback" not in missing.stderr
    (folder / "float32.bin").write_bytes(b"other weights")
    env["HF_HUB_CACHE"] += "-2"
    changed = command("segment", scene, "--model", name, "--out=m.tif", cwd=tmp_path, env=env)
    assert "float32.bin is missing or does not match" in changed.stderr


def test_a_bundle_comes_from_s3_and_is_checked(bucket, red_roofs, scene):
    for file in red_roofs.iterdir():
        (bucket / file.name).write_bytes(file.read_bytes())
    assert building_pixels(percent_of(scene, str(bucket))) == 1200
    card = json.loads((bucket / "card.json").read_bytes())
    del card["files"]["float32.bin"]
    (bucket / "card.json").write_text(json.dumps(card))
    with pytest.raises(InputError, match=r"float32\.bin is missing or does not match"):
        open_bundle(str(bucket))
