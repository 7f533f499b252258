from disentangle.display.markup import csv_records, csv_text, markdown


def test_csv_and_markdown_escapes():
    words = ["=1+1", "-ía", "'tis", "@a", 'a,"b"']
    text = csv_text(["word", "score"], [[word, -1.5] for word in words])
    assert "\n'=1+1,-1.5\n" in text and [row["word"] for row in csv_records(text)] == words
    assert markdown("a|b *c* keep_it [x](y)") == r"a\|b \*c\* keep_it [x\](y)"
