//! Finds what a prompt says without asking for it: a quoted article, or a remark in passing.
//!
//! The cues are English. Text in another language is left as it is.

use super::{is_error, is_prose};

/// Narration this long is taken for a quotation, even with no sign of one.
const ARTICLE_BYTES: usize = 300;
/// The same where the prompt says that it quotes something, or changes the subject.
const ANNOUNCED_ARTICLE_BYTES: usize = 100;
/// With fewer words, a request cannot stand without what came with it.
const SELF_CONTAINED_WORDS: usize = 4;
const MAX_SETTING_WORDS: usize = 8;

// Each list holds phrases between bars.
const COMMANDS: &str = "add|build|change|check|convert|create|debug|delete|deploy|do|ensure|explain|find|fix|give|help|\
    implement|keep|list|look|make|migrate|move|put|refactor|remove|rename|replace|rewrite|run|send|set|show|sort|store|\
    summarise|summarize|switch|tell|translate|update|upgrade|use|write";
const SPEAKER: &str = "i|me|my|please|can you|could you";
/// A person's own account has these in most sentences, and an article in few.
const ACCOUNT: &str =
    "we|our|should|must|need|needs|want|error|errors|fails|failing|broken|bug|wrong|not|never";
const SOURCES: &str = "article|blog post|newsletter|announcement|press release|excerpt|transcript|i read this|i just read|was reading";
const TURNS: &str = "anyway|anyways|unrelated|separately|another note|different question|different topic|\
    changing the subject|changing topic|never mind|off topic";
const DIGESTS: &str = "summarise|summarize|summary|translate|proofread|tl dr|tldr|shorten|reword";
const BACK_REFERENCES: &str =
    "above|the same|the following|below|going on|ideas|thoughts|the cause|root cause|investigate";
const REFERENTS: &str = "approach|pattern|issue|error|bug|ticket|report|spec|guide|feature|article|post|\
    in|for|to|on|with|here|please|too|be|is|mean|work|happen|happening|apply|affect|up";
const HEARSAY: &str = "competitor|competitors|last job|previous job|old job|last company|previous company|\
    previous employer|used to work|used to use|my friend|a friend of|a podcast|a conference|a meetup|a talk|\
    i read that|i read about|i read somewhere|i heard|i saw a|i watched|was reading|other team|another team|other project|side project|years ago";
const WRITING: &str = "typo|typos|spelling|misspelled|misspelt|mention that|post about|article about|article on|tweet about|\
    talk about|poem about|joke about|job ad|job posting|job description|cover letter|powered by";
const EDITS: &str = "update|updated|edit|fix|improve|enhance|rewrite|write|extend|expand";
const CREDITS: &str =
    "write a tweet|draft a tweet|this headline|credits page|the credits|acknowledgements|acknowledgments";
const DISMISSALS: &str = "forget about|unrelated to|never mind the|part is fine|stuff for now";
const REFUSALS: &str = "do not add|don t add|do not install|don t install|we are not using|we re not using|\
    we aren t using|we don t use|we do not use|no need for";
const CHORES: &str = "typo|typos|spelling|rename|reword|commit message";

/// `None` if there is nothing to leave out.
pub fn without_remarks(text: &str) -> Option<String> {
    if is_labelled_as_docs(text) {
        return Some(String::new());
    }
    let mut sentences = sentences(text);
    let is_announced = sentences.iter().any(|it| it.has(TURNS) || it.has(SOURCES));
    let quoted = quotations(&sentences, is_announced);
    let is_own = |at: &usize| !quoted[*at] && !sentences[*at].words.trim().is_empty();
    // What introduces a quotation always refers to it, so the words after it decide.
    let last_quoted = quoted.iter().rposition(|it| *it).unwrap_or_default();
    let mut own: Vec<usize> = (last_quoted..sentences.len()).filter(is_own).collect();
    if own.is_empty() {
        own.extend((0..last_quoted).filter(is_own));
    }
    let request = Span::of(&own.iter().map(|at| sentences[*at].text).collect::<String>()).words;
    if has(&request, DIGESTS) || !depends_on_context(&request) {
        let mut is_quoted = quoted.iter();
        sentences.retain(|_| is_quoted.next() != Some(&true));
    }
    let kept = without_passing_clauses(&sentences);
    (kept.len() < text.len()).then_some(kept)
}

/// One line in the manner of a commit's subject: `docs: ...`, `docs(api): ...` or `[docs] ...`.
fn is_labelled_as_docs(text: &str) -> bool {
    let is_label = |label| text.get(..str::len(label)).is_some_and(|it| it.eq_ignore_ascii_case(label));
    ["docs:", "docs(", "[docs]"].into_iter().any(is_label)
        && !text.trim_end().contains(['\n', '?'])
        && !text.contains("://")
}

/// A sentence or a clause.
struct Span<'t> {
    text: &'t str,
    /// In lower case, each with a space on both sides.
    words: String,
    is_marked_as_quoted: bool,
}

impl<'t> Span<'t> {
    fn of(text: &'t str) -> Self {
        let mut words = String::from(" ");
        for word in text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()) {
            words.extend(word.chars().map(|c| c.to_ascii_lowercase()).chain([' ']));
        }
        Self { text, words, is_marked_as_quoted: false }
    }

    fn has(&self, phrases: &str) -> bool {
        has(&self.words, phrases)
    }

    fn starts_with(&self, phrases: &str) -> bool {
        let first =
            self.words.split_whitespace().find(|it| !["now", "then", "and", "also", "please"].contains(it));
        phrases.split('|').any(|it| first == Some(it))
    }

    fn ends_with(&self, phrases: &str) -> bool {
        let ends = |phrase| self.words.trim_end().strip_suffix(phrase).is_some_and(|it| it.ends_with(' '));
        phrases.split('|').any(ends)
    }

    fn word_count(&self) -> usize {
        self.words.split_whitespace().count()
    }

    fn is_personal(&self) -> bool {
        let is_addressed = self.text.trim_end().ends_with('?') || self.starts_with(COMMANDS);
        is_error(self.text)
            || (!self.is_marked_as_quoted && (is_addressed || self.has(SPEAKER) || self.has(TURNS)))
    }

    /// The work is on a text that names a product, not on the product.
    fn is_about_writing(&self) -> bool {
        self.has(WRITING) || self.has(CREDITS) || self.starts_with("mention") || self.edits_a_document()
    }

    /// As in "update the README with ..." and "add ... to the README".
    fn edits_a_document(&self) -> bool {
        let mut words =
            self.words.split_whitespace().filter(|it| !["please", "the", "our", "my"].contains(it));
        let mut next_is = |list: &str| words.next().is_some_and(|word| list.split('|').any(|it| it == word));
        (next_is(EDITS) && next_is("readme|changelog|documentation"))
            || (self.ends_with("readme|readme md|changelog|changelog md") && self.starts_with(COMMANDS))
    }

    /// As in "leave ... alone", "no ... please" and "we will do ... later".
    fn is_dismissal(&self) -> bool {
        let opens_with = |phrase| self.words[1..].strip_prefix(phrase).is_some_and(|it| it.starts_with(' '));
        self.has(DISMISSALS)
            || REFUSALS.split('|').any(opens_with)
            || (self.starts_with("no") && self.ends_with("please"))
            || (self.starts_with("leave") && self.has("alone"))
            || (self.has("ll|will") && self.ends_with("later"))
    }

    /// As in "this is a ... app".
    fn is_setting(&self) -> bool {
        self.word_count() <= MAX_SETTING_WORDS
            && self.ends_with("app|project|site|repo|codebase|monorepo")
            && !self.starts_with(COMMANDS)
    }
}

fn has(words: &str, phrases: &str) -> bool {
    phrases.split('|').any(|phrase| {
        let is_whole = |(at, _): (usize, &str)| {
            words[..at].ends_with(' ') && words[at + phrase.len()..].starts_with(' ')
        };
        words.contains(phrase) && words.match_indices(phrase).any(is_whole)
    })
}

fn depends_on_context(request: &str) -> bool {
    let words: Vec<&str> = request.split_whitespace().collect();
    let is_pronoun = |at: usize| match words[at] {
        "this" | "that" | "these" | "those" => {
            words.get(at + 1).is_none_or(|next| REFERENTS.split('|').any(|it| it == *next))
        }
        "it" | "them" => at == 0 || words[at - 1] != "is",
        _ => false,
    };
    words.len() < SELF_CONTAINED_WORDS || has(request, BACK_REFERENCES) || (0..words.len()).any(is_pronoun)
}

fn sentences(text: &str) -> Vec<Span<'_>> {
    const QUOTING_TAGS: [&str; 4] = ["article", "blockquote", "document", "pasted_content"];
    let (mut sentences, mut is_within) = (Vec::new(), false);
    for line in text.split_inclusive('\n') {
        let tag = line.trim_start().strip_prefix('<').map(|it| it.trim_start_matches('/'));
        let is_tag = tag.is_some_and(|tag| QUOTING_TAGS.iter().any(|it| tag.starts_with(it)));
        let is_edge = is_tag || line.trim_start().starts_with("\"\"\"");
        let is_closed_again = line.matches("\"\"\"").count() > 1
            || line.trim_start().get(1..).is_some_and(|it| it.contains("</"));
        let is_marked_as_quoted = is_within || is_edge || (line.starts_with("> ") && is_prose(&line[2..]));
        is_within ^= is_edge && !is_closed_again;
        let spans = split_after(line, &[". ", "? ", "! ", ".\" ", ".\u{201d} "]).into_iter().map(Span::of);
        sentences.extend(spans.map(|span| Span { is_marked_as_quoted, ..span }));
    }
    sentences
}

/// For each sentence, whether it stands in a run that the person does not seem to have written.
fn quotations(sentences: &[Span<'_>], is_announced: bool) -> Vec<bool> {
    let least = if is_announced { ANNOUNCED_ARTICLE_BYTES } else { ARTICLE_BYTES };
    let is_english = |it: &&Span<'_>| it.has("the|and|is|of|to|with|for") && is_prose(it.text);
    let sentences: Vec<_> = sentences.iter().map(|it| (it, it.is_personal())).collect();
    let runs = sentences.chunk_by(|a, b| a.1 == b.1).flat_map(|run| {
        let prose: Vec<_> = run.iter().map(|it| it.0).filter(is_english).collect();
        let is_account =
            !is_announced && prose.iter().filter(|it| it.has(ACCOUNT)).count() * 5 >= prose.len() * 2;
        let is_article = !is_account && prose.iter().map(|it| it.text.len()).sum::<usize>() >= least;
        run.iter().map(move |(it, is_personal)| !is_personal && (is_article || it.is_marked_as_quoted))
    });
    runs.collect()
}

fn without_passing_clauses(sentences: &[Span<'_>]) -> String {
    let clauses: Vec<Span<'_>> = sentences.iter().flat_map(|it| clauses(it.text)).collect();
    let request: String = clauses.iter().filter(|it| !it.has(HEARSAY)).map(|it| &it.words[1..]).collect();
    let stands_alone = !depends_on_context(&format!(" {request}"));
    let has_more = clauses.iter().any(|it| !it.is_dismissal() && it.word_count() > 0);
    let is_chore = clauses.iter().any(|it| it.has(CHORES));
    let is_passing = |it: &Span<'_>| {
        it.is_about_writing()
            || (stands_alone && it.has(HEARSAY))
            || (has_more && it.is_dismissal())
            || (is_chore && it.is_setting())
    };
    // A line must stay one, or a log after it would be read as part of the request.
    let line_end = |it: &Span<'_>| if it.text.ends_with('\n') { "\n" } else { "" };
    clauses.iter().map(|it| if is_passing(it) { line_end(it) } else { it.text }).collect()
}

/// The items of a list stay with the clause that starts it.
fn clauses(sentence: &str) -> Vec<Span<'_>> {
    let (mut clauses, mut start, mut end) = (Vec::new(), 0, 0);
    for piece in
        split_after(sentence, &[", ", "; ", ": ", " - ", " \u{2014} ", " and ", " but ", " so ", " then "])
    {
        let follows_list_mark = sentence[..end].ends_with(", ") || sentence[..end].ends_with(" and ");
        let span = Span::of(piece);
        let is_item = follows_list_mark
            && !span.starts_with(COMMANDS)
            && !span.has(SPEAKER)
            && !span.starts_with("how|what|why|can|we|anyway|just|first");
        if end > 0 && !is_item {
            clauses.push(Span::of(&sentence[start..end]));
            start = end;
        }
        end += piece.len();
    }
    clauses.push(Span::of(&sentence[start..]));
    clauses
}

fn split_after<'t>(text: &'t str, marks: &[&str]) -> Vec<&'t str> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for end in text.match_indices(' ').map(|(at, _)| at + 1) {
        if marks.iter().any(|mark| text[..end].ends_with(mark)) {
            pieces.push(&text[start..end]);
            start = end;
        }
    }
    pieces.extend(Some(&text[start..]).filter(|it| !it.is_empty()));
    pieces
}
