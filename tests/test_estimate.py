import json

import pytest
from ground import command

from wastescope.core.coefficients import Coefficients
from wastescope.core.errors import InputError
from wastescope.estimate.tables import read_areas
from wastescope.estimate.tabular import account_from_tables
from wastescope.estimate.waste import Figure, conversion_rate

CLEAN = "zone,period,building_m2\n沙河,2019,12000.5\n沙河,2020,11000.5\nNankou,2019,3000\nNankou,2020,5000\n"


def table(folder, text, name="areas.csv", encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return folder / name


def test_tables_give_tonnes_landfill_and_the_conversion_rate(tmp_path):
    dumps = table(
        tmp_path, "zone,period,waste_m2\nA,2019,100\nA,2020,200\nB,2019,80\nB,2020,30\n", "dumps.csv"
    )
    printed = json.loads(
        command("estimate", "waste", table(tmp_path, CLEAN), "--landfill", dumps, "--json").stdout
    )
    assert printed["engineering_t"] == {"value": 110, "low": 60, "high": 160}
    assert printed["demolition_t"] == {"value": 1050, "low": 800, "high": 1300}
    assert printed["waste_t"] == {"value": 1160, "low": 860, "high": 1460}
    assert printed["landfilled_t"] == {"value": 360, "low": 244, "high": 505}
    assert printed["conversion_rate"] == pytest.approx(
        {"value": 1 - 360 / 1160, "low": 1 - 505 / 860, "high": 1 - 244 / 1460}, abs=1e-6
    )
    assert [(zone["zone"], zone["waste_t"]) for zone in printed["zones"]] == [("沙河", 1050), ("Nankou", 110)]


def test_a_shrinking_dump_is_negative_and_the_rate_is_flagged_not_clipped(tmp_path):
    dumps = table(tmp_path, "zone,period,waste_m2\nA,2019,200\nA,2020,100\n", "dumps.csv")
    summary = account_from_tables(table(tmp_path, CLEAN), dumps).summary()
    assert summary["landfilled_t"] == {"value": -720, "low": -1010, "high": -488}
    assert summary["conversion_rate"] == pytest.approx(
        {"value": 1 + 720 / 1160, "low": 1 + 488 / 1460, "high": 1 + 1010 / 860}, abs=1e-6
    )
    assert "the dumps shrank" in summary["notes"][-1]


def test_a_zones_own_coefficients_hold_there_alone_and_each_has_its_source(tmp_path):
    rates = table(
        tmp_path,
        'name = "City"\nversion = 2024\nsource = "A survey"\nengineering_t_m2 = 0.1\n'
        '[zones."沙河"]\ndemolition_t_m2 = 2\nstoreys = 3\n',
        "rates.toml",
    )
    areas = table(tmp_path, CLEAN + "Liucun,2019,500\nLiucun,2020,400\n")
    found = json.loads(command("estimate", "waste", areas, "--coefficients", rates, "--json").stdout)
    assert [zone["waste_t"] for zone in found["zones"]] == [6000, 200, 105] and found["waste_t"][
        "value"
    ] == 6305
    used = found["coefficients"]
    assert (used["name"], used["version"], used["engineering_t_m2"]["source"]) == ("City", "2024", "A survey")
    assert "Changping" in used["demolition_t_m2"]["source"]
    assert list(used["zones"]["沙河"]) == ["demolition_t_m2", "storeys"]
    with pytest.raises(InputError, match="name the zone Shahe, and the zones are 沙河"):
        account_from_tables(areas, coefficients=Coefficients(zones={"Shahe": {"storeys": 2}}))


def test_no_waste_gives_no_rate():
    assert conversion_rate(Figure(0, 0, 0), Figure(5, 4, 6)) == Figure(None, None, None)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(",", ";").replace(".5", ",5"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace("沙河,2019", '沙河,"2,019"')
        .replace("Nankou,2020", "Nankou,2020.0")
        .replace("3", "\uff13"),
        "Building areas\nfrom the survey,,\n\n" + CLEAN + ",,\n\n",
        CLEAN.replace("zone,period,building_m2", " Zone , PERIOD ,Building (m²)").replace(
            "Nankou,2020", "Nankou ,2020"
        ),
        CLEAN.replace("12000.5", '"12,000.5"').replace("3000", '"3,000"').replace("5000", "5E+03"),
        "note,building_m2,period,zone\n,5000,2020,Nankou\nx,3000,2019,Nankou\n,11000.5,2020,沙河\n,12000.5,2019,沙河",
    ],
)
def test_a_table_as_people_save_it_reads_like_a_clean_one(tmp_path, text):
    read = read_areas(table(tmp_path, text), "building_m2")
    assert read.between(read.latest_pair()) == {"沙河": (12000.5, 11000.5), "Nankou": (3000, 5000)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("3000", ""), "line 4 has no building_m2"),
        (CLEAN.replace("3000", "n/a"), 'line 4: building_m2 is "n/a"'),
        (CLEAN.replace("3000", "-3000"), "line 4.*0 or more"),
        (CLEAN.replace("3000", "3,000"), "line 4 has more cells"),
        (CLEAN.replace("Nankou,2020,5000\n", ""), "no building_m2 for Nankou in 2020"),
        (CLEAN + "Nankou,2020,1\n", "line 6: Nankou appears twice"),
        (CLEAN + "Total,2019,1\nTotal,2020,2\n", '"Total" is the total'),
        (CLEAN + "Changping,2019,15000.5\nChangping,2020,16000.5\n", '"Changping" is the total'),
        (CLEAN.replace("2019", "before").replace("2020", "after"), "order of the periods"),
        (CLEAN.replace("building_m2", "area"), "no header with the columns"),
        ("zone;period;building_m2\nA;2019;1.234\nA;2020;2.345\n", "unclear which mark"),
        ("zone,period,building_m2\n", "no rows"),
    ],
)
def test_a_doubtful_table_is_refused_with_the_cause(tmp_path, text, message):
    with pytest.raises(InputError, match=f"areas.csv.*{message}"):
        account_from_tables(table(tmp_path, text))


def test_options_name_the_encoding_periods_and_coefficients(tmp_path):
    areas = table(tmp_path, CLEAN.replace("2019", "old").replace("2020", "new"), encoding="gbk")
    assert "--encoding gbk" in command("estimate", "waste", areas).stderr
    rates = table(tmp_path, "demolition_t_m2 = 2\n", "rates.toml")
    done = command(
        "estimate",
        "waste",
        areas,
        "--encoding=gbk",
        "--periods",
        "old",
        "new",
        "--coefficients",
        rates,
        "--json",
    )
    assert json.loads(done.stdout)["demolition_t"] == {"value": 2000, "low": 2000, "high": 2000}
