//! Text that people type or paste.

/// Chats and editors add a byte-order mark, zero-width characters and marks of direction, which nobody sees.
pub(crate) fn without_unseen(text: &str) -> String {
    let is_unseen = |letter| matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
    text.replace(is_unseen, "")
}

/// What follows a label such as "Scramble:", with no quotation marks.
pub(crate) fn bare(text: &str) -> String {
    let after_label = text.split_once([':', '：']).map_or(text, |(_, rest)| rest);
    without_unseen(after_label).replace(['"', '\'', '`', '“', '”', '‘', '’', '„', '«', '»', '「', '」'], "")
}
