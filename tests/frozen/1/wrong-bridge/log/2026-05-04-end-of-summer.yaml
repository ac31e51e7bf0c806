kind: advance
date: 2026-05-04
title: Summer goes to the Duchy
