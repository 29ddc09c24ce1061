#[test]
fn all_sixteen_are_credited_and_decode() {
    assert_eq!(quintet_pictures::built_in().len(), 16);
    for entry in quintet_pictures::built_in() {
        assert!(!entry.author.is_empty() && !entry.licence.is_empty());
        assert_eq!(
            quintet_pictures::Picture::open(entry.jpeg).unwrap().size(),
            quintet_pictures::Picture::size_of(entry.jpeg).unwrap()
        );
    }
}
