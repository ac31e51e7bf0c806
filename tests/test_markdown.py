from hypothesis import given, settings
from hypothesis import strategies as st

from warledger.site.markdown import Markdown

markdown = Markdown((), ())
PIECES = [
    *"\n\n\n   \t\r\0*_`~[]()<>&\\!#-+=|:.\"'“é1",
    *("\n\n", "**", "~~", "&amp;", "](x)", "<http://a.b>", "\N{NO-BREAK SPACE}", "\u2028", "\x0c"),
    *["word", "Word ", " word", "\nword", "\n\nWord"] * 6,
]


@settings(max_examples=2000)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_a_story_that_is_spared_the_parser_reads_as_if_it_were_not(story):

    for text in (story, f"It {story}"):
        assert markdown(text, 2) == markdown.parsed(text, 2)
