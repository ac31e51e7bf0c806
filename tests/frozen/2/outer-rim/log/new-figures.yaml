# To take these up from now on: warledger accept drafts/new-figures.yaml
kind: amendment
date: 2027-01-05
title: New figures
reason: The campaign takes up the current prices, cards and tables.
figures: 2027-01-05
draft_id: 00a9dfab492e
submission: file 86c25f697a87
accepted: '2027-01-05T20:30:20+00:00'
