"""Pages and stories read as they do on GitHub, and may show only the campaign's own pictures."""

import re
import unicodedata
from xml.etree import ElementTree

import html5lib
import pytest

from support import CREWS, FIGHT, NEWS, as_json, crews, files_in, photo, ruling, run, warledger
from warledger.intake import changes
from warledger.kit.addresses import photo_address
from warledger.load.comments import emptied
from warledger.prose.plain import plain_text
from warledger.site.context import Home, SiteContext

WRECK = photo_address("the wreck.jpg")
FILES = {
    "images/the wreck.jpg": photo(),
    "pages/lore.md": "# Lore\n\n## The Fall\n\n## The Fall\n\n<a name='Old'></a>\n\n## Épée",
    "pages/house/README.md": "Be kind.",
    "log/2026/news.yaml": NEWS + "story: |\n  # Day one\n  Quiet.\n",
}


@pytest.fixture(scope="module")
def markdown(tmp_path_factory):
    folder = crews(tmp_path_factory.mktemp("war"), FILES)
    return SiteContext(run(folder).replay, Home()).markdown


def built(folder):
    warledger("build", folder, "--out", folder.parent / "site")
    return files_in(folder.parent / "site")


def prose(page):
    tree = html5lib.HTMLParser(strict=True, namespaceHTMLElements=False).parse(page.decode())
    return tree.find(".//*[@class='prose story']")


def indented(key, text):
    return f"{key}: |\n" + "".join(f"  {line}\n" for line in text.splitlines())


def warnings(folder):
    found = as_json("check", folder)["problems"]
    return [(each["file"], each["line"], each["message"], each["hint"]) for each in found]


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("<b>x</b> \\* &amp;", "<p>&lt;b&gt;x&lt;/b&gt; * &amp;</p>"),
        ("<script>\n*x*\n</script>", "<p>&lt;script&gt;\n<em>x</em>\n&lt;/script&gt;</p>"),
        ("<br onload=x>", "<p>&lt;br onload=x&gt;</p>"),
        ("![A <b>](http://a.example/x.png)", "<p>A &lt;b&gt; (http://a.example/x.png)</p>"),
        ("[x](javascript:alert(1))", "<p>[x](javascript:alert(1))</p>"),
        ("[x](gone.md) [y](lore.md)", '<p>x <a href="page-lore.html">y</a></p>'),
        ("a <!-- b\nc --> d `<!-- e -->`", "<p>a  d <code>&lt;!-- e --&gt;</code></p>"),
        ("a\n<!-- b\n\nc --> *d* <i>", "<p>a</p>\n<p><em>d</em> &lt;i&gt;</p>"),
        ("a\n\n<!-- never closed\n\nb", "<p>a</p>"),
        ("---\ntitle: A\n---\nb", "<p>b</p>"),
        ("---\na\n\n---", "<hr>\n<p>a</p>\n<hr>"),
        ("~~a~~ ~b~, ~5 or ~6", "<p><s>a</s> <s>b</s>, ~5 or ~6</p>"),
        ("(www.a.example).", '<p>(<a href="http://www.a.example">www.a.example</a>).</p>'),
        (
            "https://a.example/b_c.",
            '<p><a href="https://a.example/b_c">https://a.example/b_c</a>.</p>',
        ),
        ("a_z@b.example, a.md", '<p><a href="mailto:a_z@b.example">a_z@b.example</a>, a.md</p>'),
        ("“https://a.example”", '<p>“<a href="https://a.example">https://a.example</a>”</p>'),
    ],
)
def test_a_story_is_rendered(markdown, text, html):
    assert markdown.render(text).strip() == html


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("| a |\n|---|\n| b<br>c<BR/>d |", "<td>b<br>\nc<br>\nd</td>"),
        ("- [x] a\n- [ ] b", 'disabled="" type="checkbox" checked=""> a</li>'),
        ("a[^Note]\n\n[^note]: b", 'class="footnote-item"><p>b <a href="#fnref'),
        ("> [!NOTE]\n> a", '<p class="markdown-alert-title">Note</p>'),
        ('![The "wreck"](<images/the wreck.jpg>)', f'src="{WRECK}" alt="The &quot;wreck&quot;"'),
    ],
)
def test_what_github_adds_to_markdown(markdown, text, part):
    assert part in markdown.render(text)


def test_headings_keep_their_order_and_skip_no_level(markdown):
    html = markdown.render("## a\n##### b\n###### c\n\nd\n===\n\ne\n---", level=2)
    assert re.findall(r"<h(\d)", html) == [*"23423"]


@pytest.mark.parametrize(
    ("to", "address"),
    [
        ("lore.md", "page-lore.html"),
        ("./../pages/LORE.md#the-fall-1", "page-lore.html#the-fall-1"),
        ("/pages/lore.md#Épée", "page-lore.html#%C3%A9p%C3%A9e"),
        ("/war/pages/lore.md#old", "page-lore.html#Old"),
        ("../../war/pages/lore#lore", "page-lore.html#lore"),
        ("house/", "page-house-readme_"),
        ("../log/fight.yaml", "log-fight.html"),
        ("../log/2026/news.yaml#day-one", "log-news.html#day-one"),
        ("../images/the%20wreck.jpg?raw=true", WRECK),
        ("rules.html#core.photo", "rules.html#core.photo"),
        ("../unit-ana--moll.html", "unit-ana--moll.html"),
        ("history.html", "history.html"),
        ("#a-club_s--2nd-θ", "#a-club_s--2nd-%CE%B8"),
        ("https://a.example/pages/lore.md", "https://a.example/pages/lore.md"),
    ],
)
def test_a_link_leads_where_it_does_on_github(tmp_path, to, address):
    page = f"[x]({to})\n\n## A *club_s* & `2nd` Θ!"
    folder = crews(tmp_path / "war", FILES | {"pages/club.md": page})
    assert not warnings(folder)
    files = built(folder)
    href = prose(files["page-club.html"]).find(".//a").get("href")
    assert href.startswith(address) and (
        href.startswith("http") or href.split("#")[0] in {"", *files}
    )


@pytest.mark.parametrize(
    ("text", "title", "words"),
    [
        ("# The *Reach* #\nText", "The Reach", "Text"),
        ("\ufeffThe Reach\r\n=====\r\nText", "The Reach", "Text"),
        ("<!-- a -->\n\n# The Reach\nText", "The Reach", "Text"),
        ('---\r\ntags: [a\r\ntitle: "A: B"\r\n---\r\n# A: B\r\nText', "A: B", "Text"),
        ("---\ntitle: Part 2: the fall\n---\n# Dawn\nText", "Part 2: the fall", "Dawn Text"),
        ("---\rlayout: page\r---\r# Dawn\rText", "Dawn", "Text"),
        ("## Dawn\nText", "Club night", "Dawn Text"),
        ("", "Club night", ""),
    ],
)
def test_a_page_has_its_title_once(tmp_path, text, title, words):
    page = built(crews(tmp_path / "war", {"pages/club-night.md": text}))["page-club-night.html"]
    assert f"<h1>{title}</h1>" in page.decode()
    assert " ".join("".join(prose(page).itertext()).split()) == words


def test_pages_whose_names_are_alike_are_all_published(tmp_path):
    names = ["Lore.md", "lore.md", "lore.markdown", unicodedata.normalize("NFD", "épée.md")]
    links = " ".join(f"[x]({unicodedata.normalize('NFC', name)})" for name in names)
    pages = {f"pages/{name}": f"Page {number}" for number, name in enumerate(names)}
    files = built(crews(tmp_path / "war", pages | {"pages/all.md": links}))
    found = [prose(files[a.get("href")])[0].text for a in prose(files["page-all.html"]).iter("a")]
    assert found == [*pages.values()]


def test_a_picture_beside_a_page_or_an_entry_is_published_only_if_it_is_shown(tmp_path):
    pictures = ["pages/art/a.jpg", "log/a.jpg", "images/a.jpg", "pages/unused.jpg"]
    files = {name: photo((10 + n, 10)) for n, name in enumerate(pictures)}
    files |= {"pages/p.md": "![](art/a.jpg)", "log/n.yaml": NEWS + "story: '![](a.jpg)'"}
    site = built(crews(tmp_path / "war", files))
    shown = {prose(site[page]).find(".//img").get("src") for page in ("page-p.html", "log-n.html")}
    assert {name for name in site if name.startswith("photo-")} - shown == {photo_address("a.jpg")}
    assert len({site[name] for name in (*shown, photo_address("a.jpg"))}) == 3


def test_stories_on_one_page_keep_their_own_footnotes_and_sections(tmp_path):
    def story(who):
        return f'story: "# Plan\\n[up](#plan) {who}[^1]\\n\\n[^1]: By {who}"\n'

    fight = FIGHT.replace("  ana:\n    u", f"  ana:\n    {story('A')}    u") + story("All")
    fight = fight.replace("  ben:\n    u", f"  ben:\n    {story('B')}    u")
    page = built(crews(tmp_path / "war", {"log/fight.yaml": fight}))["log-fight.html"].decode()
    ids, targets = re.findall(r' id="(.*?)"', page), re.findall(r'href="#(.*?)"', page)
    assert len(ids) == len({*ids}) and len({*targets} & {*ids}) == len(targets) >= 9


@pytest.mark.parametrize(
    ("link", "message", "mend"),
    [
        ("[x](../pages/lroe.md)", "no page or entry ../pages/lroe.md", "lore.md?"),
        ("[x](../log/figth.yaml)", "no page or entry", "fight.yaml?"),
        ("[x](../pages/lore.md#the-fal)", "no section #the-fal in pages/lore.md", "#the-fall"),
        ("[x](#nowhere)", "no section #nowhere", "no headings"),
        ("[x](histroy.html)", "no histroy.html on the site", "history.html"),
        ("[x](rules.html#core.foto)", "no section #core.foto", "core.photo"),
        ("[x](www.a.example)", "no www.a.example on the site", "https://"),
        ("[x](../campaign.yaml)", "is not on the site", "full address"),
        ("![x](the-wreck.jpg)", "no picture the-wreck.jpg", "../images/the wreck.jpg"),
        ("![x](../pages/cut.jpg)", "pages/cut.jpg cannot be shown", "Export"),
        ("![x](https://a.example/x.png)", "another site", "images/"),
        ("![x](the wreck.jpg)", "has a space", "<the wreck.jpg>"),
    ],
)
def test_a_dead_link_is_a_warning_at_its_line_and_stops_no_build(tmp_path, link, message, mend):
    text = f"One.\n\nTwo\nand {link}.\n"
    files = {
        "pages/club.md": "---\na: b\n---\n" + text,
        "log/n.yaml": NEWS + indented("story", text),
    }
    folder = crews(tmp_path / "war", FILES | files | {"pages/cut.jpg": photo((600, 400))[:-900]})
    found = warnings(folder)
    assert [each[:2] for each in found] == [("pages/club.md", 7), ("log/n.yaml", 8)]
    assert all(message in each[2] and mend in each[3] for each in found)
    assert "2 warnings" in warledger("build", folder, "--out", tmp_path / "site").output


def test_links_are_checked_in_every_text_however_yaml_holds_it(tmp_path):
    files = {
        "campaign.yaml": CREWS + "description: >\n  One\n  two\n  [x](a.md)\n",
        "map.yaml": 'places:\n  Pit:\n    description: "a\\n\\nb\\n\\n[x](a.md)"\n',
        "log/r.yaml": "kind: ruling\ndate: 2026-02-01\ndo: [{void: fight}]\n"
        + indented("reason", "[x][1]\n\n[1]: a.md"),
        "pages/code.md": "`[x](a.md)`\n\n<!-- [x](a.md) -->",
    }
    found = [each[:2] for each in warnings(crews(tmp_path, files))]
    assert found == [("campaign.yaml", 11), ("map.yaml", 3), ("log/r.yaml", 7)]


def test_a_comment_is_in_no_file_of_the_site(tmp_path):
    text = "Seen <!-- Unsaid one --> too.\n\n<!--\nUnsaid two\n\nUnsaid three -->\n"
    prize = ruling({"rename": "Moll", "to": "Molly"}) | {"reason": text}
    files = {
        "campaign.yaml": CREWS + indented("description", text),
        "map.yaml": {"places": {"Pit": {"description": text}}},
        "pages/a.md": text,
        "log/n.yaml": NEWS + indented("story", text) + indented("corrected", text),
        "log/r.yaml": prize,
        "log/fight.yaml": FIGHT.replace("  ben:\n", "  ben:\n    story: a <!-- Unsaid -->\n", 1),
    }
    site = built(crews(tmp_path / "war", files))
    assert b"Seen" in site["log-r.html"]
    assert [name for name in site if b"Unsaid" in site[name] and "runtime" not in name] == []


def test_a_text_that_is_edited_in_a_form_keeps_its_comments():
    values = {"story": "We lost. <!-- Badly -->"}
    seen = emptied(values)["story"]
    change = {"key": ["story"], "was": seen, "to": seen.replace("lost", "won")}
    assert not changes.is_stale(change, values)
    assert changes.applied(values, [change]) == {"story": "We won. <!-- Badly -->"}


def test_an_excerpt_is_plain_text():
    text = (
        "# Day one\n\nWe held the _gate_[^1], 2 * 3. ![A](a.jpg)\n\n- [x] See [it][m]\n- `b` &amp;"
    )
    text += " <!-- c -->\n\n[m]: https://a.example\n[^1]: Just."
    assert plain_text(text) == "Day one · We held the gate, 2 * 3. See it · b &"


def test_the_feed_has_plain_summaries_and_full_addresses(tmp_path):
    story = "# Dawn\n\n[a](../pages/lore.md) [b](#dawn) ![](<the wreck.jpg>) c[^1]\n\n[^1]: d"
    files = {
        "campaign.yaml": CREWS + "site_url: https://club.example/war\n",
        "log/z.yaml": NEWS + indented("story", story),
    }
    feed = ElementTree.fromstring(built(crews(tmp_path / "war", FILES | files))["feed.xml"])
    assert feed.findtext("{*}entry/{*}summary") == "Dawn · a b c"
    found = re.findall(r'(?:href|src)="(.*?)"', feed.findtext("{*}entry/{*}content"))
    pages = ["page-lore.html", "log-z.html#dawn", WRECK, "log-z.html#fn1", "log-z.html#fnref1"]
    assert found == [f"https://club.example/war/{each}" for each in pages]
