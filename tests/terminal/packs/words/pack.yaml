format: 1
kind: words
title: The Shed
language: en
tokens: {thief: 4, robin_hood: 3}
rules: {row_length: 8, horn_option: 2}
words: [hammer, ladder, bucket, shovel, lantern, bicycle, paint, spider, hose, rake, glove, barrel,
  chisel, seed, twine, kettle, radio, boot, wrench, tent, sledge, broom, nail, oil, bench, window]
