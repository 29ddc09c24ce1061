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
    let credited = |(id, jpeg): (&'static str, &'static [u8])| {
        let mut rows = include_str!("../built-in/CREDITS.tsv").lines();
        let mut fields = rows.find_map(|row| row.strip_prefix(id)?.strip_prefix(".jpg\t"))?.split('\t');
        Some(BuiltIn { id, title: fields.next()?, author: fields.next()?, licence: fields.next()?, jpeg })
    };
    files.into_iter().filter_map(credited).collect()
});

pub fn built_in() -> &'static [BuiltIn] {
    &BUILT_IN
}
