kind: news
date: 2026-09-01 12:00
title: The kettle is brought out
story: |
  The Clinker Anvils have returned the kettle, as the rules require, and say that the second hole was
  there when they won it. The Bog End Herons have a new captain, Tansy Reed, who was not born when
  they last held it. She has promised nothing.
