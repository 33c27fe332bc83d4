"""The papers' networks and losses, against the papers' own figures and equations."""

import json
import math

import numpy as np
import pytest
import torch
from ground import command
from safetensors.torch import save_file
from torch import nn
from torch.overrides import TorchFunctionMode

from wastescope.core.errors import InputError
from wastescope.segment.networks import attention
from wastescope.segment.networks.architecture import Architecture
from wastescope.segment.networks.base import enlarged, with_background
from wastescope.segment.networks.glfmn import LocalAttention
from wastescope.segment.networks.loading import new_network
from wastescope.segment.networks.manet import ScaleAttention
from wastescope.segment.networks.mt_aenet import Pyramid
from wastescope.segment.training import losses
from wastescope.segment.training.fitting import learning_rate
from wastescope.segment.training.objective import Objective
from wastescope.segment.training.recipe import Recipe

TINY = "test_resnet"
SOME = [{"name": "some", "folder": "."}]


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)
    with torch.no_grad():
        yield


def built(channels=3, pretrained=False, **settings):
    return new_network(Architecture(**settings), channels, pretrained, "test").eval()


def softmax(values):
    return np.exp(values - values.max()) / np.exp(values - values.max()).sum()


def test_mt_aenet_and_its_ablations_have_the_papers_sizes():
    sizes = {entry["name"]: entry["parameters"] for entry in json.loads(command("networks", "--json").stdout)}
    assert {"compact", "manet", "glfmn", "deeplabv3plus", "unet"} < set(sizes)
    assert sizes["mt-aenet"] == pytest.approx(52.929e6, rel=0.005)
    table_5_mb = {"-baseline": 178, "-fusion": 179, "-separable": 190, "-serial": 199, "": 203}
    found = [4 * sizes[f"mt-aenet{row}"] / 2**20 for row in table_5_mb]
    assert found == pytest.approx(list(table_5_mb.values()), abs=1.1) and (np.diff(found) > 0).all()


def test_position_attention_is_equations_1_and_2(monkeypatch):
    monkeypatch.setattr(attention, "QUERIES_AT_ONCE", 5)
    block, features = attention.PositionAttention(16), torch.randn(1, 16, 3, 4)
    assert torch.equal(block(features), features), "alpha starts at zero"
    block.alpha.fill_(0.7)
    a, b, c, d = (
        f(features)[0].flatten(1).T.numpy() for f in (nn.Identity(), block.key, block.query, block.value)
    )
    expected = [0.7 * softmax(np.array([b[i] @ c[j] for i in range(12)])) @ d + a[j] for j in range(12)]
    assert block(features)[0].flatten(1).T.numpy() == pytest.approx(np.array(expected), abs=1e-5)


def test_channel_attention_is_equations_3_and_4_even_in_half_precision():
    block, features = attention.ChannelAttention(), torch.randn(1, 5, 3, 4) / 3
    assert torch.equal(block(features), features), "beta starts at zero"
    block.beta.fill_(0.4)
    a = features[0].flatten(1).numpy()
    expected = [0.4 * softmax(np.array([a[i] @ a[j] for i in range(5)])) @ a + a[j] for j in range(5)]
    assert block(features)[0].flatten(1).numpy() == pytest.approx(np.array(expected), abs=1e-5)
    assert block.half()(torch.full((1, 5, 40, 40), 30.0).half()).unique().item() == pytest.approx(42, abs=0.1)


def test_position_attention_never_holds_a_value_for_every_two_places():
    class Largest(TorchFunctionMode):
        pairs = 0

        def __torch_function__(self, func, types, args=(), kwargs=None):
            result = func(*args, **kwargs or {})
            if func is torch.nn.functional.scaled_dot_product_attention:
                self.pairs = max(self.pairs, args[0].shape[-2] * args[1].shape[-2])
            self.pairs = max(self.pairs, result.numel() if isinstance(result, torch.Tensor) else 0)
            return result

    def pairs(side):
        with Largest() as largest:
            attention.PositionAttention(8)(torch.randn(1, 8, side, side))
        return largest.pairs

    assert pairs(96) == 4 * pairs(48)


def test_local_attention_is_equations_1_to_3():
    block = LocalAttention(6, 4, 5, 10).eval()
    decoded, stage, weights = torch.randn(2, 6, 3, 3), torch.randn(2, 5, 6, 6), torch.rand(2, 10, 1, 1)
    first = block.narrow(nn.functional.interpolate(decoded, scale_factor=2, mode="bilinear"))
    pooled = torch.cat([stage.mean(1, keepdim=True), stage.max(1, keepdim=True).values], 1)
    second = first * block.spatial.mix(pooled).sigmoid()
    assert torch.allclose(
        block(decoded, stage, weights),
        block.mix(second * block.channel(weights) + block.skip(stage)),
        atol=1e-5,
    )


def test_scale_attention_weighs_each_level_and_mixes_it_with_its_neighbours():
    block = ScaleAttention(1)
    block.weigh.weight.fill_(1), block.weigh.bias.fill_(0)
    levels = block([torch.full((1, 1, side, side), value) for side, value in ((8, 3.0), (4, 1.0), (2, -3.0))])
    assert [level.shape[-1] for level in levels] == [8, 4, 2]
    assert [level.mean().item() for level in levels] == pytest.approx(
        [(3 + 2 / 3) / 2, (3 + 2 / 3) / 3, 1 / 3]
    )


@pytest.fixture
def batch():
    """Logits, labels, and the labelled pixels' probabilities and one-hot truth as (pixel, class)."""
    logits, labels = torch.randn(2, 3, 40, 40), torch.randint(3, (2, 40, 40))
    labels[:, :7] = 255
    kept = labels != 255
    return logits, labels, logits.softmax(1).permute(0, 2, 3, 1)[kept].numpy(), np.eye(3)[labels[kept]]


def test_the_building_loss_is_equation_7(batch):
    logits, labels = batch[0][:, :1], batch[1].where(batch[1] != 2, 1)
    p, y = 1 / (1 + np.exp(-logits[:, 0][labels != 255].numpy())), labels[labels != 255].numpy()
    found = losses.cross_entropy(with_background(logits), labels, torch.ones(2))
    assert found == pytest.approx(-np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)), rel=1e-5)


def test_the_landfill_loss_is_equation_8(batch):
    logits, labels, p, y = batch
    expected = -(y * np.log(p) + (1 - y) * np.log(1 - p)).sum() / len(p)
    assert losses.binary_cross_entropy(logits, labels, torch.ones(3)) == pytest.approx(expected, rel=1e-5)


def test_weighted_cross_entropy_is_torchs(batch):
    weights = torch.tensor([0.2, 1, 5])
    expected = nn.functional.cross_entropy(*batch[:2], weights, ignore_index=255)
    assert losses.cross_entropy(*batch[:2], weights) == pytest.approx(expected.item(), rel=1e-5)


def test_the_tank_loss_is_equations_4_to_6(batch):
    logits, labels, p, y = batch
    right, alpha = np.where(y, p, 1 - p), np.where(y, 0.25, 0.75)
    focal = (-alpha * (1 - right) ** 2 * np.log(right)).mean(0)
    dice = 1 - 2 * (p * y).sum(0) / (p.sum(0) + y.sum(0))
    expected = 0.7 * (focal + dice)[1] + 0.3 * (focal + dice)[2]
    assert losses.focal_and_dice(logits, labels, torch.tensor([1, 0.7, 0.3])) == pytest.approx(
        expected, abs=1e-3
    )


@pytest.mark.parametrize("loss", losses.LOSSES.values())
@pytest.mark.parametrize("label", [0, 1, 255])
def test_a_sure_network_or_an_unlabelled_batch_keeps_its_gradients_finite(loss, label):
    with torch.enable_grad():
        logits = torch.tensor([200.0, -200, 0]).view(1, 3, 1, 1).requires_grad_()
        (value := loss(logits, torch.full((1, 1, 1), label), torch.ones(3))).backward()
    assert value.isfinite() and logits.grad.isfinite().all() and (label != 255 or value == 0)


def test_the_composite_loss_is_equation_9():
    network, images = built(name="mt-aenet", encoder=TINY), torch.rand(2, 3, 64, 64)
    labels, recipe = torch.randint(3, (2, 64, 64)), Recipe(classes="a,b", loss="cross-entropy", datasets=SOME)
    network.early.bias.copy_(torch.tensor([3.0, 0, -3]))
    outputs = network.outputs(images)
    decoder, encoder = (
        nn.functional.cross_entropy(enlarged(x, images), labels) for x in (outputs.logits, outputs.early)
    )
    assert (outputs.logits.shape[-1], outputs.early.shape[-1]) == (32, 4) and encoder > 2 * decoder
    assert Objective(recipe, [])(network, images, labels) == pytest.approx(0.7 * decoder + 0.3 * encoder)


@pytest.mark.parametrize("name", ["mt-aenet", "glfmn", "manet", "deeplabv3plus", "compact"])
def test_mixed_precision_gives_nearly_the_same_loss(name):
    network = {"name": name} | ({} if name == "compact" else {"encoder": TINY})
    network |= {"width": 16} if name == "manet" else {}
    recipe = Recipe(network=network, classes="a,b", datasets=SOME)
    model, images = built(recipe.subject.channels, **network), torch.rand(2, 3, 32, 32)
    marks = torch.zeros(2, 32, 32, dtype=torch.int32)
    marks[:, 2:30, 4:30] = 257 if name == "manet" else 1
    exact = Objective(recipe, [])(model, images, marks)
    with torch.autocast("cpu", torch.bfloat16):
        mixed = Objective(recipe, [])(model, images, marks)
    assert mixed.dtype == torch.float32 and mixed != exact and mixed == pytest.approx(exact.item(), rel=0.03)


def test_the_poly_schedule_is_deeplabs():
    recipe = Recipe(schedule="poly", learning_rate=0.007, datasets=SOME)
    assert learning_rate(recipe, 0.6) == pytest.approx(0.007 * math.pow(0.4, 0.9))


@pytest.mark.parametrize(
    ("encoder", "stride", "rates"), [("xception41", 8, {12, 24, 36}), (TINY, 16, {6, 12, 18})]
)
def test_deeplab_keeps_its_stride_and_reach(encoder, stride, rates):
    model = built(name="deeplabv3plus", encoder=encoder, stride=stride).model
    assert model.encoder(torch.rand(1, 3, 64, 64))[-1].shape[-1] == 64 // stride
    assert {m.dilation[0] for m in model.decoder.modules() if isinstance(m, nn.Conv2d)} == {1, *rates}


def test_taps_that_a_small_crop_cannot_train_do_nothing_in_a_large_window():
    pyramid, features = Pyramid(8, False).eval(), torch.randn(1, 8, 40, 40)
    for branch in pyramid.branches:
        assert torch.allclose(branch(features)[..., :4, :4], branch(features[..., :4, :4]), atol=1e-6)


@pytest.mark.parametrize("channels", [1, 3])
def test_several_views_give_their_mean_probability(channels):
    network, image = built(channels, name="unet", width=8), torch.rand(1, 3, 64, 64)
    network.head.weight.mul_(50)
    half = nn.functional.interpolate(image, 32, mode="bilinear")
    views = [
        enlarged(network(x.flip(*axes)).flip(*axes), image) for x in (image, half) for axes in ([[]], [[3]])
    ]
    network.scales, network.flip = (1.0, 0.5), True
    expected = torch.stack([with_background(view).softmax(1) for view in views]).mean(0)
    assert torch.allclose(with_background(network(image)).softmax(1), expected, atol=1e-5)
    assert not torch.allclose(with_background(views[0]).softmax(1), expected, atol=1e-4)


@pytest.mark.parametrize("name", ["glfmn", "unet-resnet"])
def test_an_encoder_starts_from_a_file_of_weights(name, tmp_path):
    import timm

    weights = timm.create_model(TINY).state_dict()
    save_file(weights, tmp_path / "own.safetensors")
    loaded = built(pretrained=tmp_path / "own.safetensors", name=name, encoder=TINY).state_dict()
    assert torch.equal(
        next(v for k, v in loaded.items() if k.endswith("conv1.0.weight")), weights["conv1.0.weight"]
    )


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"name": "smp:nosuchnet"}, "cannot be built"),
        ({"name": "glfmn", "encoder": "resnet3"}, "one of timm's"),
    ],
)
def test_a_network_that_does_not_exist_is_named(settings, message):
    with pytest.raises(InputError, match=message):
        built(**settings)
