"""The toolkit for a kind's maker: chance, themes, words, difficulty and advice. It knows no kind."""
