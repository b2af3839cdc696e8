-- The index now has emojis, names of one Han character, and the names that a text mentions. It is built anew.
UPDATE entries SET stale = 1, stamp = 1 + (random() & 0x7fffffff);
