kind: news
date: 2026-03-02 09:00
title: The duke is dead
story: |
  He leaves no heir, a widow who is abroad for her health, and a toll-keeper who has not been paid
  since Christmas and has gone home.
