import json

from tests.reading.builders import talk


def test_a_tables_texts_are_shown_under_their_names(run, tmp_path):
    table = tmp_path / "a.csv"
    table.write_text("No,つぶやき\n1,雨だ。\n2,@a 風だ。", "utf-8")
    options = ["show", table, "--text-column", "つぶやき", "--name-column", "No"]
    assert run(*options).out == "== 1\n雨だ。\n\n== 2\n風だ。\n"
    shown = json.loads(run(*options, "--format", "json").out)
    assert shown["texts"][1] == {"name": "2", "author": "", "text": "風だ。"}


def test_a_talk_is_shown_one_speaker_at_a_time(run, tmp_path):
    export = tmp_path / "a.txt"
    export.write_text(talk(["09:00\t甲\t雨だ。", "09:01\t乙\t風だ。"]), "utf-8")
    assert "several people: 甲, 乙" in run("show", export).err
    assert run("show", export, "--sender", "乙").out == "風だ。\n"


def test_tokens_show_what_a_user_dictionary_does(run, tmp_path):
    text, words = tmp_path / "text.txt", tmp_path / "words.txt"
    text.write_text("量子計算機が動く。", "utf-8")
    words.write_text("量子計算機\n", "utf-8")
    assert "量子計算機" not in run("show", text, "--tokens").out
    assert "量子計算機" in run("show", text, "--tokens", "--user-dictionary", words).out
