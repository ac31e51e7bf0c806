"""A picture never costs a report, and never gives a location away."""

import io

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from support import FIGHT, NEWS, crews, files_in, only_error, photo, run, warledger, write

XMP = '<rdf:Description drone-dji:Latitude="+51.5007" drone-dji:Longitude="-0.1246"/>'
VIDEO = b"\0\0\0\x18ftypmp42" + b"\0" * 64 + b"\xa9xyz\0\x12\x15\xc7+51.5007-000.1246/"


def picture(form, colour="teal", **options):
    Image.new("RGB", (8, 8), colour).save(out := io.BytesIO(), form, **options)
    return out.getvalue()


def png_with(add):
    add(info := PngInfo())
    return picture("PNG", pnginfo=info)


def raw_exif():
    exif = Image.open(io.BytesIO(photo(located=True))).info["exif"]
    return f"\napp1\n{len(exif)}\n{exif.hex()}\n"


LOCATED = {
    "images/maker.jpg": picture("JPEG", xmp=XMP.encode()),
    "images/maker.webp": picture("WEBP", xmp=XMP.encode()),
    "images/zipped.png": png_with(lambda info: info.add_itxt("XML:com.adobe.xmp", XMP, zip=True)),
    "images/raw.png": png_with(lambda i: i.add_text("Raw profile type APP1", raw_exif(), zip=True)),
    "images/motion.jpg": photo() + VIDEO,
    "images/second-frame.jpg": photo() + photo(located=True),
    "pages/table.jpg": photo(located=True),
    "table.JPG": photo(located=True),
}


@pytest.mark.parametrize("name", LOCATED)
def test_check_finds_a_location_and_strip_removes_it(tmp_path, name):
    error = only_error(crews(tmp_path, {name: LOCATED[name]}))
    assert (error.file, error.message) == (name, "This photo records where it was taken")
    warledger("strip", tmp_path / name)
    assert not run(tmp_path).errors


def test_what_gives_no_location_away_passes(tmp_path):
    files = {
        "images/a.png": png_with(
            lambda info: info.add_text("Comment", "Made on a Latitude laptop")
        ),
        "images/b.jpg": photo() + VIDEO[:40],
        "drafts/c.jpg": photo(located=True),
        "pages/d.gif": picture("GIF"),
    }
    assert not run(crews(tmp_path, files)).errors


def upload(club, name, *reply):
    club.github.uploads[f"/user-attachments/assets/{name}"] = reply
    return f"![{name}]({club.github.url}/user-attachments/assets/{name})\n"


def photos_of_the_latest(club):
    return [each["file"] for each in run(club.main()).replay.source.entries[-1]["photos"]]


def test_what_cannot_be_used_is_left_out_and_named(crew):
    attached = (
        upload(crew, "gif", 200, picture("GIF"))
        + upload(crew, "gone", 404, b"")
        + upload(crew, "video", 200, VIDEO)
    )
    number = crew.issue("ana-gh", FIGHT + "photos: [on-my-phone.jpg]\n", attached)
    crew.record()
    crew.record()
    crew.confirm(number)
    reply = crew.github.reply_to(number)
    assert "Picture 2 could not be fetched (HTTP 404" in reply
    assert "Picture 3 is left out" in reply
    assert "There is no picture images/on-my-phone.jpg" in reply
    assert photos_of_the_latest(crew) == ["2026-01-05-the-first-shift.png"]
    crew.record()
    fetched = [path for _, path in crew.github.requests if "user-attachments" in path]
    assert len(fetched) == len({*fetched}) == 3


def test_two_pull_requests_can_both_add_image_jpg(crew):
    story = "story: '![Ours](images/image.jpg)'\nphotos: [{file: image.jpg, caption: Ours}]\n"
    for login, colour in (("ana-gh", "red"), ("ben-gh", "blue")):
        text = NEWS.replace("quiet", colour) + story
        crew.pull_request(
            login, {f"log/{colour}.yaml": text, "images/image.jpg": picture("JPEG", colour)}
        )
    crew.record()
    blue = crew.entry("log/blue.yaml")
    assert blue["photos"] == [{"file": "image-2.jpg", "caption": "Ours"}]
    assert blue["story"] == "![Ours](images/image-2.jpg)"
    assert Image.open(crew.main() / "images/image-2.jpg").getpixel((0, 0))[2] > 200
    assert Image.open(crew.main() / "images/image.jpg").getpixel((0, 0))[0] > 200


def test_pictures_in_comments_are_added_before_and_after_it_is_accepted(crew, time):
    number = crew.issue("ana-gh", FIGHT)
    crew.record()
    crew.github.say(number, "ana-gh", upload(crew, "anas", 200, photo()))
    crew.github.say(number, "mallory", upload(crew, "spam", 200, photo()))
    time.advance(days=3)
    crew.record()
    assert len(photos_of_the_latest(crew)) == 1
    crew.github.say(number, "ana-gh", "One more: " + upload(crew, "late", 200, photo()))
    crew.record()
    crew.record()
    assert len(photos_of_the_latest(crew)) == len(files_in(crew.main() / "images")) == 2
    assert not run(crew.main()).errors


def test_a_picture_past_the_limit_is_named(crew):
    number = crew.issue("ana-gh", NEWS, "".join(upload(crew, n, 200, photo()) for n in range(25)))
    crew.record()
    assert "Picture 25 is left out: an entry has at most 24" in crew.github.reply_to(number)
    assert len(photos_of_the_latest(crew)) == 24


def test_a_picture_whose_server_is_down_follows_when_it_is_back(crew, no_waiting):
    number = crew.issue("ana-gh", NEWS, upload(crew, "a", 503, b""))
    crew.record()
    assert crew.is_accepted(number)
    upload(crew, "a", 200, photo())
    crew.record()
    assert len(photos_of_the_latest(crew)) == 1


def test_a_photo_is_looked_at_again_when_it_changes(tmp_path):
    assert not run(crews(tmp_path, {"images/a.jpg": photo()})).errors
    assert run(write(tmp_path, {"images/a.jpg": photo(located=True)})).errors
