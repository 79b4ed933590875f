//! A text that is one list literal, with what a program or a JSON file puts around it.
//!
//! ```text
//! statement = [name] (list | object) [";"]
//! object    = "{" {key ":" value [","]} "}"
//! ```

use std::borrow::Cow;

use crate::escape::quoted;
use crate::lexer::{Lexer, Token, pattern};
use crate::literal::skip_constructor;
use crate::{ReadError, text};

pattern! {
    /// `"board":`, anything up to `=`, `Board:`, `vector<string> board` or `return`.
    NAME = r#"["']\w+["']\s*:|[^"'“‘=]*=|[^"'“‘\[{(]*(?::\s|vector<[^\[{(]*)|return\b|export default"#;
    /// A call whose one argument is the list, as in `np.array([`.
    CALL = r"(?:new )?[\w.]*(?:array|matrix|set|Set|freeze)\(\s*[\[{]";
}

pub(crate) struct Statement<'a> {
    /// At the list or the object.
    pub(crate) lexer: Lexer<'a>,
    pub(crate) notes: Vec<String>,
}

impl<'a> Statement<'a> {
    /// Returns `None` if no list starts `text`.
    pub(crate) fn find(text: &'a str) -> Option<Self> {
        memchr::memchr3(b'[', b'{', b'(', text.as_bytes())?;
        let mut lexer = Lexer::new(text);
        if !text.starts_with('[') {
            lexer.skip(&NAME, 0);
            lexer.skip(&CALL, 1);
        }
        skip_constructor(&mut lexer);
        let before = lexer.passed();
        let mut lines = text::lines(before).filter(|line| !line.text.trim().is_empty());
        let title = lines.next().filter(|_| lines.next().is_some());
        let note = title.map(|line| line.note("passed over, as it comes before the list"));
        matches!(lexer.peek(), Ok(Token::Open(_)))
            .then(|| Self { lexer, notes: Vec::from_iter(note) })
    }

    /// Moves into the list that an object has under one of `keys`, or as its only member.
    pub(crate) fn enter(&mut self, keys: &[&str]) -> Result<bool, ReadError> {
        let (mut chosen, mut count) = (None, 0);
        for member in self.members() {
            let (key, value) = member?;
            count += 1;
            let is_named = keys.iter().any(|name| key.eq_ignore_ascii_case(name));
            if value.upcoming().starts_with('[') && (is_named || count == 1) {
                chosen = Some((key, value, is_named));
            }
        }
        let Some((key, value, _)) = chosen.filter(|(.., is_named)| *is_named || count == 1) else {
            return Ok(false);
        };
        self.notes
            .extend((count > 1).then(|| format!("only the object's {} was read", quoted(&key))));
        self.lexer = value;
        Ok(true)
    }

    /// Each key of the object, with a lexer for its value alone.
    pub(crate) fn members(
        &self,
    ) -> impl Iterator<Item = Result<(Cow<'a, str>, Lexer<'a>), ReadError>> + use<'a> {
        let mut lexer = self.lexer;
        _ = lexer.next_token();
        std::iter::from_fn(move || next_member(&mut lexer).transpose())
    }
}

fn next_member<'a>(lexer: &mut Lexer<'a>) -> Result<Option<(Cow<'a, str>, Lexer<'a>)>, ReadError> {
    lexer.skip_comma();
    let key = match lexer.next_token()? {
        Token::Close('}') => return finish(lexer).map(|()| None),
        Token::Quoted(key) => key,
        Token::Bare(key) => key.into(),
        _ => return Err(lexer.expected("a key")),
    };
    if lexer.next_token()? != Token::Assign {
        return Err(lexer.expected("`:`"));
    }
    let (value, mut depth) = (*lexer, 0);
    loop {
        match lexer.next_token()? {
            Token::Open(_) => depth += 1,
            Token::Close(_) if depth > 0 => depth -= 1,
            Token::Close(_) | Token::End => return Err(lexer.expected("a value")),
            _ => {}
        }
        if depth == 0 {
            return Ok(Some((key, value.up_to(lexer))));
        }
    }
}

/// Checks that only the end of a statement is left: `;`, or NumPy's `, dtype='<U1')`.
pub(crate) fn finish(lexer: &mut Lexer<'_>) -> Result<(), ReadError> {
    loop {
        match lexer.next_token()? {
            Token::End => return Ok(()),
            Token::Separator(_) | Token::Close(')' | '}') => {}
            Token::Bare("dtype") => _ = (lexer.next_token()?, lexer.next_token()?),
            _ => return Err(lexer.unknown_form()),
        }
    }
}

/// Whether a quote comes right after an opening bracket, as only a list literal has it.
pub(crate) fn has_quoted_list(text: &str) -> bool {
    let is_quoted = |inside| matches!(Lexer::new(inside).peek(), Ok(Token::Quoted(_)));
    text.split(['[', '{', '(']).skip(1).any(is_quoted)
}
