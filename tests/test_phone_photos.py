"""A photo works whatever made it and whatever it is called, and so does a stylesheet's."""

import io
import os
import re
import unicodedata

import pytest
from PIL import Image
from pillow_heif import register_heif_opener

from support import CREWS, NEWS, as_json, crews, files_in, only_error, photo, run, warledger
from warledger.kit.addresses import photo_address
from warledger.load.photos import is_located

register_heif_opener()
RED, BLUE = (200, 40, 40), (40, 40, 200)
XMP = b'<x:xmpmeta><rdf:Description exif:GPSLatitude="51,30.0N"/></x:xmpmeta>'


def picture(form, colour=RED, mode="RGB", **options):
    Image.new(mode, (64, 48), colour).save(out := io.BytesIO(), form, **options)
    return out.getvalue()


def exif(**tags):
    made = Image.Exif()
    made.update({int(tag.removeprefix("x"), 16): value for tag, value in tags.items()})
    return made.tobytes()


GPS = exif(x8825={1: "N", 2: (51.0, 30.0, 0.0)})


def opened(data):
    return Image.open(io.BytesIO(data))


def colour_of(data):
    return pytest.approx(opened(data).getpixel((5, 5)), abs=8)


def built(folder):
    warledger("build", folder, "--out", folder.parent / "site")
    return files_in(folder.parent / "site")


def shown(tmp_path, files, names):
    """The pictures on the page of an entry that names these."""
    entry = {"kind": "news", "date": "2026-02-01", "title": "A", "photos": names}
    site = built(crews(tmp_path / "war", files | {"log/n.yaml": entry}))
    return [site[each] for each in re.findall('href="(photo-.*?)"', site["log-n.html"].decode())]


KINDS = {
    "IMG_1.HEIC": (picture("HEIF"), RED),
    "wide-gamut.heic": (
        picture("HEIF", color_primaries=12, transfer_characteristics=13, matrix_coefficients=6),
        (218, 7, 25),
    ),
    "10-bit.heif": (picture("HEIF", 90 * 257, "I;16"), (90, 90, 90)),
    "a.jfif": (picture("JPEG"), RED),
    "adobe-rgb.jpg": (picture("JPEG", exif=exif(x8769={0xA005: {1: "R03"}})), (231, 40, 40)),
    "a.gif": (picture("GIF", save_all=True, append_images=[Image.new("RGB", (64, 48))]), RED),
    "a.avif": (picture("AVIF"), RED),
    "a.bmp": (picture("BMP"), RED),
    "16-bit.tif": (picture("TIFF", 90 * 257, "I;16B"), (90, 90, 90)),
    "really-a-heic.jpg": (picture("HEIF"), RED),
    "no ending": (picture("PNG"), RED),
    "no-position.jpg": (picture("JPEG", exif=exif(x8825={0: b"\2\2\0\0", 2: (0.0,) * 3})), RED),
}


@pytest.mark.parametrize("name", KINDS)
def test_every_kind_of_photo_is_published_in_its_colours(tmp_path, name):
    data, colour = KINDS[name]
    assert [*map(colour_of, shown(tmp_path, {f"images/{name}": data}, [name]))] == [colour]


def test_a_heic_is_turned_once(tmp_path):
    [data] = shown(tmp_path, {"images/a.heic": picture("HEIF", exif=exif(x112=6))}, ["a.heic"])
    assert opened(data).size == (48, 64)


@pytest.mark.parametrize(
    ("on_disk", "typed"),
    [
        ("IMG_0001.JPG", "img_0001.jpg"),
        (unicodedata.normalize("NFD", "Bataille épique.jpg"), "Bataille épique.jpg"),
        ("Screenshot at 7.30.00\u202fPM.png", "Screenshot at 7.30.00 PM.png"),
        ("Ana’s 100% #1 (copy)?.jpeg", "Ana's 100% #1 (copy)?.jpeg"),
        ("戦い 🎲.jpg", "../images/戦い 🎲.jpg"),
        ("night 2/a.jpg", "images\\night 2\\a.jpg"),
    ],
)
def test_a_photo_is_found_by_its_name_as_it_is_typed(tmp_path, on_disk, typed):
    files = {f"images/{on_disk}": picture("JPEG"), "images/._a.jpg": b"\0\5\x16\7"}
    assert [*map(colour_of, shown(tmp_path, files, [typed]))] == [RED]


def test_a_name_that_is_not_utf_8_stops_no_build(tmp_path):
    name = os.fsdecode(b"caf\xe9")
    site = built(crews(tmp_path / "war", {f"images/{name}.jpg": photo(), f"pages/{name}.md": "A"}))
    assert len([each for each in site if each.startswith(("photo-caf", "page-caf"))]) == 2


def test_names_that_differ_only_in_case_are_two_photos(tmp_path):
    files = {"images/Table.jpg": picture("JPEG"), "images/table.jpg": picture("JPEG", BLUE)}
    files["campaign.yaml"] = CREWS + "theme: {banner: Table.jpg}\n"
    assert [*map(colour_of, shown(tmp_path, files, ["Table.jpg", "table.jpg"]))] == [RED, BLUE]
    assert colour_of((tmp_path / "site" / photo_address("Table.jpg")).read_bytes()) == RED


@pytest.mark.parametrize("name", ["IMG_1.MOV", "cut.heic", "notes.pdf"])
def test_a_file_that_is_no_picture_stops_only_an_entry_that_names_it(tmp_path, name):
    folder = crews(tmp_path / "war", {f"images/{name}": picture("HEIF")[:60]})
    [found] = as_json("check", folder)["problems"]
    assert (found["severity"], found["file"]) == ("warning", f"images/{name}")
    assert not [each for each in built(folder) if each.startswith("photo-")]
    assert only_error(crews(folder, {"log/n.yaml": NEWS + f"photos: {name}"})).rule == "core.photo"


LOCATED = {
    "images/a.heic": picture("HEIF", exif=GPS),
    "images/xmp.heic": picture("HEIF", xmp=XMP),
    "images/a.avif": picture("AVIF", exif=GPS),
    "images/a.jfif": picture("JPEG", exif=GPS),
    "images/a.tiff": picture("TIFF", exif=GPS),
    "images/xmp.gif": picture("GIF")[:-1] + b"!\xff\x0bXMP DataXMP" + XMP + bytes(300) + b";",
    "images/comment.gif": picture("GIF", comment=b" " * 250 + b"Latitude: 51.5"),
    "pages/a.heic": picture("HEIF", exif=GPS),
    "log/a.heic": picture("HEIF", exif=GPS),
    "templates/a.jpg": picture("JPEG", exif=GPS),
}


@pytest.mark.parametrize("name", LOCATED)
def test_a_location_is_found_in_every_kind_and_strip_keeps_the_kind(tmp_path, name):
    error = only_error(crews(tmp_path, {name: LOCATED[name]}))
    assert (error.file, error.message) == (name, "This photo records where it was taken")
    warledger("strip", tmp_path / name)
    data = (tmp_path / name).read_bytes()
    assert not run(tmp_path).problems and b"atitude" not in data
    assert opened(data).format == opened(LOCATED[name]).format
    assert not opened(data).getexif().get_ifd(0x8825)


def test_a_location_in_a_file_that_cannot_be_shown_is_still_an_error(tmp_path):
    data = photo((600, 400), located=True)[:-900]
    assert "where it was taken" in only_error(crews(tmp_path, {"images/a.jpg": data})).message


def test_strip_keeps_every_frame_of_a_gif(tmp_path):
    (tmp_path / "a.gif").write_bytes(KINDS["a.gif"][0])
    warledger("strip", tmp_path / "a.gif")
    assert Image.open(tmp_path / "a.gif").n_frames == 2


def test_the_recorder_stores_a_heic_as_a_clean_jpeg_and_the_story_follows_it(crew):
    story = "story: '![A](../images/My%20Table.HEIC) [b](<my table.heic>)'\n"
    entry = NEWS + story + "photos: [{file: my table.heic, caption: Ours}]\n"
    files = {"log/n.yaml": entry, "images/My Table.HEIC": LOCATED["images/a.heic"]}
    number = crew.pull_request("ana-gh", files)
    crew.record()
    assert "recorded where it was taken" in crew.github.reply_to(number)
    [(name, data)] = files_in(crew.main() / "images").items()
    assert (name, opened(data).format, is_located(data)) == ("my-table.jpg", "JPEG", False)
    stored = crew.entry("log/n.yaml")
    assert stored["story"] == "![A](../images/my-table.jpg) [b](../images/my-table.jpg)"
    assert stored["photos"] == [{"file": "my-table.jpg", "caption": "Ours"}]


STYLE = """\
@font-face { font-family: Club; src: url("fonts/Club Sans.woff2?v=2") format("woff2"); }
body { background: url(../images/paper.heic), url( 'logo.png' ), url(icon.svg); }
/* url(old.png) */ a { background: url("data:image/svg+xml,<svg fill='url(x)'/>"); }
b { background: url(gone.png); }
"""


def test_a_stylesheet_has_its_own_pictures_and_fonts(tmp_path):
    files = {
        "templates/style.css": STYLE,
        "templates/fonts/Club Sans.woff2": b"wOF2\0\xff",
        "templates/logo.png": picture("PNG", (*BLUE, 128), "RGBA", exif=exif(x10f="Secret")),
        "images/paper.heic": picture("HEIF"),
        "rules/style.css": "i { background: url(mark.svg#a); }",
        "rules/mark.svg": "<svg/>",
    }
    folder = crews(tmp_path / "war", files)
    site = built(folder)
    names = re.findall(r'url\( ?"(style-[^?#"]*)', site["style.css"].decode())
    mark, font, paper, logo = (site[name] for name in names)
    assert (mark, font) == (b"<svg/>", b"wOF2\0\xff")
    assert (colour_of(paper), colour_of(logo)) == (RED, (*BLUE, 128)) and b"Secret" not in logo
    [found] = as_json("check", folder)["problems"]
    assert (found["file"], found["line"], found["severity"]) == (
        "templates/style.css",
        4,
        "warning",
    )


@pytest.mark.parametrize("path", ["../../outside.svg", "../drafts/a.yaml", "../.git/a.svg"])
def test_a_stylesheet_publishes_nothing_else(tmp_path, path):
    files = {"templates/style.css": f"a {{ background: url({path}) }}", path[3:]: "Ours alone"}
    site = built(crews(tmp_path / "war", files))
    assert not [name for name, data in site.items() if b"Ours alone" in data]
