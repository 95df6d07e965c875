from authorship.results import Table


def reason(answer):  # TRANSITION
    return answer.cause


def tables(result):
    answers = result if hasattr(result, "answers") else [result]
    rows = [(a.text, a.answer, a.author, a.likelihood_ratio, a.cause) for a in answers]
    return [Table("Verdicts", ["text", "verdict", "closest", "ratio", "cause"], rows)]
