//! Korean reads best when lines break only between words, for which Bevy has no setting.

const WORD_JOINER: char = '\u{2060}';

fn is_hangul(letter: char) -> bool {
    ('가'..='힣').contains(&letter)
}

pub(super) fn keep_words_whole(text: &mut String) {
    if !text.contains(is_hangul) {
        return;
    }
    let mut before = ' ';
    for letter in std::mem::take(text).chars() {
        if is_hangul(letter) && !before.is_whitespace() {
            text.push(WORD_JOINER);
        }
        text.push(letter);
        before = letter;
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn syllables_are_joined_to_what_is_before_them_but_not_to_a_space() {
        let mut text = "구슬 3개 and more".to_owned();
        super::keep_words_whole(&mut text);
        assert_eq!(text.replace(super::WORD_JOINER, "+"), "구+슬 3+개 and more");
    }
}
