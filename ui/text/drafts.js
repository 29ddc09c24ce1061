// Words that have not been sorted into the catalogues yet.

export const englishDrafts = {
  "code.choose": "This text has {count} codes. Choose the one to play.",
  "code.several": "Which one?",
  "crop.kept": "Cropped “{name}”.",
  "error.severalCodes": "There is more than one code in this text. Paste just one.",
};

export const chineseDrafts = {
  "code.choose": "这段文字里有 {count} 个谜题码。请选择一个。",
  "code.several": "玩哪一个？",
  "crop.kept": "已裁剪“{name}”。",
  "error.severalCodes": "这段文字里不止一个谜题码。请只粘贴一个。",
};
