"""The site's photos, and the cache that keeps them and their checks between runs."""

import io
import os
import re
import shutil
import struct
import subprocess
import sys
import threading
import time

import pytest
import yaml
from PIL import Image, ImageCms

from support import ROOT, crews, files_in, only_error, photo, run, site_of, warledger, write
from warledger.kit.addresses import photo_address
from warledger.load import limits, photo_cache
from warledger.load.files import Folder
from warledger.site.contents import file_of

LARGE, SMALL = photo_address("a.jpg"), photo_address("a.jpg", small=True)
RED, BLUE, WHITE = (200, 0, 0), (0, 0, 200), (255, 255, 255)
DAY = 24 * 60 * 60


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    """An empty cache, in which files count as settled as soon as they are written."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(photo_cache, "SETTLING_SECONDS", -1)
    return tmp_path / "cache/warledger"


@pytest.fixture
def folder(tmp_path):
    return crews(tmp_path / "war", {"images/a.jpg": plain(RED), "images/b.jpg": plain(BLUE)})


def saved(image, form="JPEG", **options):
    image.save(out := io.BytesIO(), form, **options)
    return out.getvalue()


def padded(data):
    """Every test photo has the same length, so that length tells none of them apart."""
    return data.ljust(4000, b"\0")


def plain(colour):
    return padded(saved(Image.new("RGB", (60, 40), colour)))


def opened(data):
    return Image.open(io.BytesIO(data))


def colour_of(data, at=(5, 5)):
    return pytest.approx(opened(data).getpixel(at), abs=6)


def build(folder):
    warledger("build", folder, "--out", folder.parent / "site")
    return pictures_in(folder.parent / "site")


def pictures_in(site):
    return {name: data for name, data in files_in(site).items() if name.endswith(".jpg")}


def replace_keeping_the_time(path, data):
    before = path.stat()
    while path.stat().st_ctime_ns == before.st_ctime_ns:
        path.write_bytes(data)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert path.stat().st_size == before.st_size


def make_older(cache, days):
    for path in cache.iterdir():
        then = path.stat().st_mtime - days * DAY
        os.utime(path, (then, then))


def imports_pillow(*words):
    call = [sys.executable, "-X", "importtime", "-m", "warledger", *map(str, words)]
    return "PIL" in subprocess.run(call, capture_output=True, text=True, check=True).stderr


def test_a_known_photo_needs_no_pillow_whatever_its_name_and_folder(folder, tmp_path):
    assert imports_pillow("build", folder, "--out", tmp_path / "first")
    moved = shutil.copytree(folder, tmp_path / "moved")
    (moved / "images/b.jpg").rename(moved / "images/c.jpg")
    assert not imports_pillow("check", moved)
    assert not imports_pillow("build", moved, "--out", tmp_path / "second")
    assert pictures_in(tmp_path / "second")[LARGE] == pictures_in(tmp_path / "first")[LARGE]


@pytest.mark.parametrize(("settling", "is_read"), [(-1, False), (DAY, True)])
def test_an_unchanged_photo_is_read_again_only_while_it_is_new(
    folder, monkeypatch, settling, is_read
):
    monkeypatch.setattr(photo_cache, "SETTLING_SECONDS", settling)
    build(folder)
    names, read = [], Folder.read
    monkeypatch.setattr(Folder, "read", lambda *args: names.append(args[1]) or read(*args))
    file_of(site_of(Folder(folder)), LARGE)
    assert ("images/a.jpg" in names) == is_read


def test_a_build_decodes_an_original_once(folder, monkeypatch):
    lengths, open_image = [], Image.open
    monkeypatch.setattr(
        Image,
        "open",
        lambda file, **options: lengths.append(len(file.getvalue())) or open_image(file, **options),
    )
    file_of(site_of(Folder(folder)), LARGE)
    assert lengths == [len(plain(RED)), len(plain(BLUE))]


def test_a_photo_replaced_with_the_same_size_and_time_gives_the_new_picture(folder):
    assert colour_of(build(folder)[LARGE]) == RED
    replace_keeping_the_time(folder / "images/a.jpg", plain(BLUE))
    pictures = build(folder)
    assert colour_of(pictures[SMALL]) == BLUE
    assert colour_of(pictures[LARGE]) == BLUE


def test_a_located_photo_that_replaces_a_clean_one_is_refused_every_time(folder):
    build(folder)
    located = padded(photo(located=True))
    assert "where it was taken" in only_error(Folder(folder, {"images/a.jpg": located})).message
    replace_keeping_the_time(folder / "images/a.jpg", located)
    for _ in range(2):
        assert "where it was taken" in only_error(folder).message


def test_a_file_that_passed_outside_images_is_checked_in_full_inside(folder):
    cut_short = photo((600, 400))[:-900]
    assert not run(write(folder, {"notes/c.jpg": cut_short})).errors
    [found] = run(write(folder, {"images/c.jpg": cut_short})).problems
    assert "cut short" in found.message


def test_a_change_to_the_check_makes_it_run_again(folder, monkeypatch):
    assert not run(folder).errors
    monkeypatch.setattr(limits, "PHOTO_PIXELS", 2000)
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", Image.MAX_IMAGE_PIXELS)
    monkeypatch.setattr(photo_cache, "_code_version", lambda: "a later one")
    assert ["megapixels" in each.message for each in run(folder).errors] == [True, True]


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data, other: b"", id="emptied"),
        pytest.param(lambda data, other: data[:-3], id="cut short"),
        pytest.param(lambda data, other: data[:-3] + b"\xfe" + data[-2:], id="one byte changed"),
        pytest.param(lambda data, other: other, id="swapped"),
    ],
)
def test_a_damaged_cache_gives_the_same_pictures_and_is_mended(folder, cache, damage):
    pictures, kept = build(folder), files_in(cache)
    names = sorted(kept, key=lambda name: len(kept[name]))[1:]
    for name, other in zip(names, names[1:] + names[:1], strict=True):
        (cache / name).write_bytes(damage(kept[name], kept[other]))
    assert build(folder) == pictures
    assert files_in(cache) == kept


def test_a_cache_that_cannot_be_used_gives_the_same_pictures_and_verdicts(folder, cache):
    """Folders and files in the wrong places stop even root, as permissions do not."""
    pictures = build(folder)
    for path in list(cache.iterdir()):
        path.unlink()
        path.mkdir()
    assert build(folder) == pictures
    shutil.rmtree(cache)
    cache.touch()
    assert build(folder) == pictures
    write(folder, {"images/c.jpg": photo(located=True)})
    assert "where it was taken" in only_error(folder).message


def test_builds_that_share_a_cache_at_once_give_the_same_pictures(folder, tmp_path, cache):
    write(folder, {f"images/{n}.jpg": photo((900 + n, 600)) for n in range(8)})
    pictures = build(folder)
    shutil.rmtree(cache)
    sites = [tmp_path / f"site-{n}" for n in range(3)]
    call = [sys.executable, "-m", "warledger", "build", folder, "--out"]
    builds = [subprocess.Popen([*call, site]) for site in sites]
    assert [each.wait() for each in builds] == [0, 0, 0]
    assert all(pictures_in(site) == pictures for site in sites)


def test_editing_the_built_site_leaves_the_cache_alone(folder, tmp_path, cache):
    pictures, kept = build(folder), files_in(cache)
    (tmp_path / "site" / LARGE).write_bytes(plain(BLUE))
    assert files_in(cache) == kept
    assert build(folder) == pictures


def test_only_what_has_long_been_unused_is_removed(folder, cache):
    pictures = build(folder)
    (folder / "images/b.jpg").unlink()
    make_older(cache, days=60)
    build(folder)
    make_older(cache, days=60)
    run(write(folder, {"images/a0.jpg": photo()}))
    kept = b"".join(files_in(cache).values())
    assert pictures[LARGE] in kept
    assert pictures[photo_address("b.jpg")] not in kept
    assert all(time.time() - path.stat().st_mtime < 61 * DAY for path in cache.iterdir())


def test_checking_leaves_no_thread_running(folder):
    before = set(threading.enumerate())
    run(folder)
    assert set(threading.enumerate()) <= before


def test_each_size_is_found_by_its_address_upright_and_bare(folder):
    image, exif = Image.new("RGB", (4000, 3000), BLUE), Image.Exif()
    image.paste(RED, (0, 0, 400, 400))
    exif[0x0112], exif[0x010F] = 6, "Secret maker"
    data = saved(image, exif=exif, comment="Secret comment", xmp=b"Secret note")
    site = site_of(Folder(write(folder, {"images/a.jpg": data})))
    for name, size in ((SMALL, (480, 640)), (LARGE, (1200, 1600))):
        picture = file_of(site, name)
        assert opened(picture).size == size
        assert colour_of(picture, at=(size[0] - 5, 5)) == RED
        assert b"Secret" not in picture and b"Exif" not in picture


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(("orientation", "size"), [(1, (60, 40)), (6, (40, 60))])
def test_a_picture_that_needs_no_shrinking_is_upright_and_bare_too(folder, form, orientation, size):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = orientation, "Secret maker"
    data = filled("RGB", RED, form, exif=exif, xmp=b"Secret note")
    picture = build(write(folder, {"images/a.jpg": data}))[LARGE]
    assert opened(picture).size == size and b"Secret" not in picture


def test_a_very_thin_picture_keeps_a_row_of_pixels(folder):
    pictures = build(write(folder, {"images/a.jpg": photo((4000, 1))}))
    assert [opened(pictures[name]).size for name in (LARGE, SMALL)] == [(1600, 1), (640, 1)]


def test_the_large_address_is_fixed_and_no_small_one_can_equal_it():
    assert photo_address("0.jpg") == "photo-0-jpg_3938d953.jpg"
    assert not SMALL.startswith("photo-")


def with_palette(colour):
    image = Image.new("P", (60, 40), 1)
    image.putpalette([0, 0, 0, *colour])
    return image


def profile_with_red_and_blue_swapped():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    table_end = 132 + 12 * struct.unpack_from(">I", srgb, 128)[0]
    table = srgb[:table_end].replace(b"rXYZ", b"swap").replace(b"bXYZ", b"rXYZ")
    return table.replace(b"swap", b"bXYZ") + srgb[table_end:]


def filled(mode, colour, form="PNG", **options):
    return saved(Image.new(mode, (60, 40), colour), form, **options)


KINDS = {
    "transparent": (filled("RGBA", (0, 0, 0, 0)), WHITE),
    "half transparent": (filled("RGBA", (0, 0, 0, 128), "WEBP"), (127, 127, 127)),
    "transparent grey": (filled("LA", (0, 0)), WHITE),
    "one transparent colour": (filled("RGB", RED, transparency=RED), WHITE),
    "palette": (saved(with_palette(RED), "PNG"), RED),
    "transparent palette": (saved(with_palette(RED), "PNG", transparency=1), WHITE),
    "black and white": (filled("1", 1), WHITE),
    "grey": (filled("L", 90, "JPEG"), (90, 90, 90)),
    "16-bit grey": (filled("I;16", 90 * 257), (90, 90, 90)),
    "CMYK": (filled("CMYK", (55, 255, 255, 0), "JPEG"), RED),
    "profile": (filled("RGB", RED, "JPEG", icc_profile=profile_with_red_and_blue_swapped()), BLUE),
    "damaged profile": (filled("RGB", RED, "JPEG", icc_profile=b"not a profile"), RED),
}


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_picture_keeps_its_colour(folder, kind):
    data, colour = KINDS[kind]
    site = site_of(Folder(write(folder, {"images/a.jpg": data})))
    assert colour_of(file_of(site, LARGE)) == colour
    assert colour_of(file_of(site, SMALL)) == colour


@pytest.mark.parametrize("github", [".github", "starters/repository/dot-github"])
def test_the_recorder_saves_the_cache_and_a_pull_request_only_reads_it(github):
    workflows = {path.stem: path.read_text("utf-8") for path in ROOT.glob(f"{github}/workflows/*")}
    saving = [name for name, text in workflows.items() if re.search("actions/cache(/save)?@", text)]
    assert saving == ["recorder"] and "actions/cache/restore@" in workflows["check"]
    steps = yaml.safe_load(workflows["recorder"])["jobs"]["record"]["steps"]
    restore, save = (step["with"] for step in steps if "actions/cache" in step.get("uses", ""))
    assert restore["path"] == save["path"] == "~/.cache/warledger"
    assert restore["key"] == save["key"] and save["key"].startswith(restore["restore-keys"])
