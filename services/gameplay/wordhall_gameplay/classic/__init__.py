"""Classic: one player and one hidden word, at four difficulties. Also the Daily and challenges."""
