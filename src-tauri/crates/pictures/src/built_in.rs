//! The pictures that come with the app, and their credits.

use std::sync::LazyLock;

pub struct BuiltIn {
    pub id: &'static str,
    pub title: &'static str,
    pub author: &'static str,
    pub licence: &'static str,
    pub jpeg: &'static [u8],
}

macro_rules! files {
    ($($id:literal)*) => { [$(($id, include_bytes!(concat!("../built-in/", $id, ".jpg")).as_slice())),*] };
}

static BUILT_IN: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
    // Codes use a picture's place in this list, and dailies its length.
    let files = files!(
        "red-panda" "waves" "singapore" "pika" "casa-mila" "lake-sherburne" "giraffe" "blue-flowers"
        "colosseum" "crab" "beacon-street" "otter" "dandelion" "osprey" "tea-gardens" "spiral"
    );
    files.into_iter().filter_map(|(id, jpeg)| credited(id, jpeg)).collect()
});

/// Each row of the credits starts with a file's name, its title, its author and its licence.
fn credited(id: &'static str, jpeg: &'static [u8]) -> Option<BuiltIn> {
    let start = format!("{id}.jpg\t");
    let mut rows = include_str!("../built-in/CREDITS.tsv").lines();
    let credit = rows.find_map(|row| row.strip_prefix(start.as_str()))?;
    let mut fields = credit.split('\t');
    Some(BuiltIn { id, title: fields.next()?, author: fields.next()?, licence: fields.next()?, jpeg })
}

pub fn built_in() -> &'static [BuiltIn] {
    &BUILT_IN
}
