kind: advance
date: 2026-03-30
title: Spring goes to the Cantons
