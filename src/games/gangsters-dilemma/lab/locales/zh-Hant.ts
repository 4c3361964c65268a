export default {
  lab: {
    turn: '輪',
    turns_other: '{{count}} 輪',
    turnsAxis: '輪數',
    order: {
      1: '第一任警察',
      2: '第二任警察',
      3: '第三任警察',
      4: '第四任警察',
      5: '第五任警察',
      6: '第六任警察',
      7: '第七任警察',
    },
    lead: '分數最高的玩家算領先，每輪結束後檢查一次。第一任警察由抽籤決定，先後順序從他算起。',
    endings: '這套規則不會出現循環。一局達到 200 輪的上限，就算僵局。',
    allAct: '每項要求都有人交貨，每種回答和交易都有人選。',
    demand: '{{items, list}}（{{points}} 分）',
    trades: { buy: '在市場買入', sell: '在市場賣出' },
    parts: {
      demands: {
        title: '要求',
        about: '老大提出這項要求的對局中，有人交貨的比例，從最少見的排起。',
      },
      choices: { title: '回答與交易', about: '有審訊或有人去市場的對局中，有人這樣選的比例。' },
    },
    landings: { title: '黑幫去哪裡', about: '每個地點被選為洗劫目標的次數。' },
    topics: {
      answers: { title: '審訊燈下', about: '每種回答在所有回答中所佔的比例。' },
      busts: { title: '被捕', about: '這樣回答的人被捕的比例。' },
    },
  },
};
