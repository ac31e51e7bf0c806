kind: news
date: 2026-10-11 10:00
title: The Geese withdraw
story: |
  A postcard has come. They wish everyone well, and expect to be back in April.
