import datetime as dt
import json

import pytest
from ground import command
from openpyxl import Workbook, load_workbook

from wastescope.core.coefficients import Coefficients
from wastescope.core.errors import InputError
from wastescope.estimate.plants.treatment import treatment_from_table
from wastescope.estimate.tables import read_areas

HEADER = "zone,zone_km2,residential_ha,water_km2,plants,tank_m2,primary_m2,secondary_m2,settling_m2\n"


def zones_of(folder, text):
    (folder / "zones.csv").write_text(text, "utf-8")
    return treatment_from_table(folder / "zones.csv", Coefficients())


def capacity(row):
    return [row[f"capacity{end}_m3_day"] for end in ("_low", "", "_high")]


def test_shares_and_capacities_come_from_what_is_known_and_never_from_what_is_missing(tmp_path):
    found = zones_of(
        tmp_path,
        HEADER + "A,10,200,0.5,2,5000,400,1000,\nB,5,,0,1,1000,,,700\nC,5,50,1,n/a,,,,\nD,1,9,1,0,0\n",
    )
    a, b, c, d = found["zones"]
    shares = [
        [zone[f"tank_per_{name}_pct"] for name in ("zone", "residential", "water")] for zone in (a, b, c)
    ]
    assert shares == [[0.05, 0.25, 1], [0.02, None, None], [None] * 3]
    assert capacity(a) == [14_400, 25_200, 36_000], "the stages are in series, and do not add"
    assert capacity(b) == [7200, 17_640, 75_600] and capacity(c) == [None] * 3 and capacity(d) == [0, 0, 0]
    assert set(found["total"].values()) == {None} and len(found["notes"]) == 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("zone,zone_km2\nA,1\n", "no area of tanks"),
        ("zone,zone_km2,tank\nA,1,5\n", "give tank one column, with its unit"),
        ("zone,zone_km2,tank_km2\nA,1,5000\n", "larger than its zone"),
        ("zone,tank_km2\nA,1\nA,2\n", "line 3: A appears twice"),
        ("zone,tank_km2\nA,1\n合 计:,1\n", "is the total"),
        ("zone,zone_km2,tank_m2\nA,1,50\nB,2,70\nBeijing,3,120\n", '"Beijing" is the total'),
        ("zone,tank_m2,secondary_area_m2\nA,100,5000\n", "more settling tank than tank"),
        ('zone,tank_m2,note\nA,1,"old\nB,2,x\n', "never closed"),
        ("zone,tank_km2\nA,some\n", 'line 2: tank_km2 is "some"'),
    ],
)
def test_a_doubtful_table_is_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        zones_of(tmp_path, text)


def test_the_written_table_keeps_names_as_text_and_never_replaces_another_file(tmp_path):
    (table := tmp_path / "in.csv").write_text(
        "zone;Zone (km²);Tank (m²)\n=1+1;2,5;500\n朝阳;1;100\n", "gb18030"
    )
    for _ in range(2):
        done = command(
            "estimate", "wwtp", table, "--encoding=gb18030", "--json", "--out", tmp_path / "out.csv"
        )
        assert json.loads(done.stdout)["total"]["tank_per_zone_pct"] == 0.0171
    assert (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()[1] == "'=1+1,,500.0,0.02,,,,,"
    assert (
        "the table that was read"
        in command("estimate", "wwtp", table, "--encoding=gb18030", "--out", table).stderr
    )


def workbook(path, **sheets):
    book = Workbook()
    book.active.append(["Read me first"])
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "old" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


ROWS = [
    ["建筑面积"],
    [],
    [None, "Zone", "PERIOD", "Building (m²)"],
    [None, "沙河", dt.date(2019, 9, 1), 1.234, "a remark"],
    [],
    [None, "沙河", dt.date(2020, 9, 1), 2.345],
]


def test_a_workbook_reads_like_a_clean_table(tmp_path):
    read = read_areas(workbook(tmp_path / "a.XLSX", old=ROWS[:4], new=ROWS), "building_m2")
    assert read.between(read.latest_pair()) == {"沙河": (1.234, 2.345)}


def test_a_merged_cell_counts_in_each_of_its_rows(tmp_path):
    book = load_workbook(path := workbook(tmp_path / "a.xlsx", one=[*ROWS[:4], [None, None, "2020", 7]]))
    book["one"].merge_cells("B4:B5")
    book.save(path)
    assert read_areas(path, "building_m2").periods["2020"] == {"沙河": 7}
    book["one"]["XFD999999"] = "stray"
    book.save(path)
    with pytest.raises(InputError, match="too large"):
        read_areas(path, "building_m2")


def test_a_doubtful_workbook_is_refused(tmp_path):
    with pytest.raises(InputError, match="several sheets: one, two"):
        read_areas(workbook(tmp_path / "a.xlsx", one=ROWS, two=ROWS), "building_m2")
    with pytest.raises(InputError, match="formulas with no saved value"):
        read_areas(workbook(tmp_path / "a.xlsx", one=[*ROWS, [None, "A", 2019, "=D4*2"]]), "building_m2")
    (tmp_path / "a.xlsx").write_text("zone,period,building_m2")
    with pytest.raises(InputError, match="cannot be read as a workbook"):
        read_areas(tmp_path / "a.xlsx", "building_m2")
