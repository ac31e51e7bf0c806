"""Stories are parsed as Markdown, and may show only the campaign's own pictures."""

import pytest

from warledger.site.markdown import Markdown

markdown = Markdown(["images/the wreck.jpg"], ["pages/house-rules.md"])


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("<b>x</b> \\* &amp;", "<p>&lt;b&gt;x&lt;/b&gt; * &amp;</p>"),
        ("![A <b>](http://a.example/x.png)", "<p>A &lt;b&gt; (http://a.example/x.png)</p>"),
        ("[x](javascript:alert(1))", "<p>[x](javascript:alert(1))</p>"),
        ("[x](../pages/house-rules.md)", '<p><a href="page-house-rules.html">x</a></p>'),
        ("## One\n##### Two\n# Three", "<h3>One</h3>\n<h4>Two</h4>\n<h3>Three</h3>"),
    ],
)
def test_a_story_is_rendered(text, html):
    assert markdown.render(text).strip() == html


def test_a_picture_of_the_campaign_is_shown_with_its_description():
    html = markdown.render('![The "wreck"](<images/the wreck.jpg>)')
    assert '<img src="photo-the-wreck' in html
    assert 'alt="The &quot;wreck&quot;"' in html
