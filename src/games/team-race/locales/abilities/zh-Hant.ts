// `ask` and `askNext` are an ability's first and second question. `house` is our ruling on it.
export default {
  'core-1a': {
    title: '吸盤腳',
    text: '地面位移標記讓你後退時，距離除以{{divisor}}，按對你有利的方向取整。',
  },
  'core-1b': {
    title: '三倍',
    text: '你可以把「雙倍」改為擲{{forwardRolls}}前進，每兩次之間擲一次後退。',
    ask: '把「雙倍」改為擲{{forwardRolls}}前進？',
    house: '須在第一次擲色子之前決定。',
  },
  'core-2a': {
    title: '衝刺',
    text: '擲出{{faces, list(type: disjunction)}}時，先照常結算，再移動{{self}}，這一步不結算。',
  },
  'core-2b': {
    title: '輕裝上陣',
    text: '結算至少有{{marks}}個問號的格子時，你可以只抽{{cards}}，並無視地面位移標記。',
    ask: '只抽{{cards}}，無視地面位移標記？',
  },
  'core-3a': {
    title: '幸運尾數',
    text: '擲出的點數等於所在格的個位數時，你可以加擲一次，移動{{byFace, list(type: disjunction)}}，是否結算由你決定。',
    ask: '加擲一次，再移動一次？',
    askNext: '要結算到達的格子嗎？',
    house: '以擲色子時所在的格子為準。追加的位移在結算之後進行，來源是自己，不觸發擲色子的技能。',
  },
  'core-3b': { title: '湊整數', text: '到達{{multiple}}的倍數格時，抽{{cards}}。' },
  'core-4a': {
    title: '軟肉墊',
    text: '其他玩家指定你移動時，你每移動一格就抽{{cards}}。',
    house: '只按實際移動的格數計算。即使別的技能已經把你移走，也照樣抽牌。',
  },
  'core-4b': {
    title: '交棒',
    text: '你的回合結束時，可以把一張手牌送給另一位玩家，然後自己{{self}}，不結算。',
    text_still: '你的回合結束時，可以把一張手牌送給另一位玩家。',
    ask: '送出一張手牌，自己{{self}}？',
    ask_still: '送出一張手牌？',
    house: '原文說交給任何人，我們理解為自己以外的玩家。',
  },
  'core-5a': {
    title: '順風車',
    text: '你的回合開始時，若你所在的行還有別的玩家，自己{{self}}，不結算。',
  },
  'core-5b': {
    title: '後踢腿',
    text: '擲出{{faces, list(type: disjunction)}}時，你可以指定一位玩家{{choices, list(type: disjunction)}}，然後自己{{self}}。',
    ask: '指定一位玩家{{choices, list(type: disjunction)}}，自己{{self}}？',
    house: '在結算之後發動。',
  },
  'core-6a': {
    title: '覓食',
    text: '格子上有一個問號時你抽{{one}}張牌，兩個時抽{{two}}張，三個時抽{{three}}張。',
    house: '三個問號的張數由我們決定。',
  },
  'core-6b': {
    title: '臉頰鼓鼓',
    text: '每有一張牌因手牌上限而抽不到，你就移動{{self}}，不結算。',
    house: '每張牌各算一次位移。',
  },
  'support-1a': {
    title: '象鼻相助',
    text: '從第{{from}}至{{to}}格擲色子時，你少走{{fewer}}格，即使沒動也要結算。然後指定另一位玩家{{other}}。',
    askNext: '指定另一位玩家{{other}}。',
  },
  'support-1b': {
    title: '有福同享',
    text: '抽牌時，若手牌不超過{{hand}}張，多抽{{cards}}。新抽的牌可以隨意送人。',
    askNext: '送出一張新抽的牌？',
  },
  'support-2a': {
    title: '忠犬護主',
    text: '你可以用任意一張手牌替另一位玩家「站定」，然後自己{{self}}。',
    ask: '替{{victim}}擋下{{cause}}？要用一張牌，你自己{{self}}。',
    house: '先問被指定的玩家，再問你。你自己造成的位移不會問你。',
  },
  'support-2b': {
    title: '撿球去',
    text: '行動，需至少{{hand}}張手牌：全部棄掉並後退{{back}}，不夠退則不能使用。你選另一位玩家獲得「雙倍」，接下來輪到該玩家。',
    ask: '棄光手牌，後退{{back}}。讓誰帶著「雙倍」接著走？',
    house:
      '已有「雙倍」的玩家不會再得一個。你本回合不再擲色子或行動，但保留自己的「雙倍」，回合結束時的技能照常發動。',
  },
  'support-3a': {
    title: '打個盹',
    text: '你可以不擲色子，留在原地且不結算，改為抽{{cards}}，再指定另一位玩家{{other}}。',
    ask: '不擲色子，抽{{cards}}。讓誰{{other}}？',
    house: '你的「雙倍」會保留。',
  },
  'support-3b': {
    title: '大掃除',
    text: '你可以用任意{{cards}}代替一張「淨化」，然後自己{{self}}。',
    ask: '選{{cards}}當作「淨化」。',
    house: '只算一次行動。',
  },
  'support-4a': {
    title: '載你一程',
    text: '擲色子時若還沒到第{{below}}格，你可以棄一張手牌，與另一位玩家分著走這些點數，雙方各自結算。',
    ask: '棄一張手牌，與別人分這{{face}}點？',
    askNext: '分出幾點？分給誰？',
    house: '兩人的位移都來自色子，不算指定。你先走，任何一方都可以分到0點。',
  },
  'support-4b': {
    title: '採蜜時間',
    text: '每當一位玩家在{{multiple}}的倍數格上結束回合，你抽{{cards}}。',
    house: '在「交棒」之後判定，被跳過的回合不算。',
  },
  'support-5a': {
    title: '大力士',
    text: '你指定其他玩家移動時，距離變為{{factor}}倍。',
    house: '對「全體移動」無效。這一點我們刻意與原作不同。',
  },
  'support-5b': {
    title: '傳下去',
    text: '你用過的「全體移動」可以轉送給另一位玩家。',
    ask: '把「全體移動」送給另一位玩家？',
  },
  'support-6a': {
    title: '跳板',
    text: '到達更高的一行時，你可以指定另一位玩家{{other}}，然後自己垂直落下{{rows}}；下方行數不夠則不能使用。',
    ask: '指定另一位玩家{{other}}，自己落下{{rows}}？',
    house: '在任何人的回合都能發動，但只能指定其他玩家。原作中此技能必須發動，我們刻意改為可選。',
  },
  'support-6b': {
    title: '孤注一擲',
    text: '行動，需至少{{hand}}張手牌：全部用在一位玩家身上，每張「前進」算{{perAdvance}}，其餘每張算{{perCard}}。',
    ask: '把全部手牌用在誰身上？',
    house: '合起來算一次位移。',
  },
  'control-1a': {
    title: '伏擊',
    text: '擲出{{faces, list(type: disjunction)}}時，你可以指定另一位已到第{{from}}格或更遠的玩家{{other}}。',
    ask: '指定一位領跑的玩家{{other}}？',
    house: '在結算之後發動。',
  },
  'control-1b': {
    title: '使壞',
    text: '你的「淨化」生效之後，可以把這張牌留下，當作「笨拙」放到一位玩家面前。',
    ask: '把「淨化」當作「笨拙」放到一位玩家面前？',
    house: '只要面前還沒有「笨拙」，任何玩家都可以，包括你自己。',
  },
  'control-2a': {
    title: '猛撞',
    text: '你指定其他玩家後退時，可以把距離變為{{factor}}倍，或棄一張手牌變為{{paidFactor}}倍。',
    ask: '{{victim}} 即將{{distance}}。要×{{factor}}，還是棄一張手牌×{{paidFactor}}？',
    house: '對「全體移動」無效。這一點我們刻意與原作不同。',
  },
  'control-2b': {
    title: '倒車',
    text: '你的「前進」可以當作等距離的「後退」使用，也能配合「猛撞」。',
    ask: '把這張「前進」當作「後退」。指定誰？',
  },
  'control-3a': {
    title: '順手牽羊',
    text: '該抽牌時，你可以不抽，改為隨機拿走一位玩家的一張手牌，對方須領先你至少{{lead}}格。',
    ask: '不抽這{{draw}}，改拿領先者的一張？',
    house: '你的手牌須未滿。',
  },
  'control-3b': {
    title: '絆腳繩',
    text: '擲出{{faces, list(type: disjunction)}}時，你可以少走{{fewer}}格，然後指定一位玩家{{other}}。',
    ask: '少走{{fewer}}格，指定一位玩家{{other}}？',
    askNext: '指定一位玩家{{other}}。',
  },
  'control-4a': {
    title: '夾一下',
    text: '擲出{{faces, list(type: disjunction)}}時，你可以指定一位玩家{{other}}。',
    ask: '指定一位玩家{{other}}？',
    house: '在結算之後發動。',
  },
  'control-4b': {
    title: '拔河',
    text: '擲出{{faces, list(type: disjunction)}}時，你可以指定一位玩家{{other}}，然後自己{{self}}。',
    ask: '指定一位玩家{{other}}，自己{{self}}？',
    house: '在結算之後發動。',
  },
  'control-5a': {
    title: '八爪神功',
    text: '你可以指定位於你正上方那一格的玩家{{other}}。正下方那一格也一樣，但不結算。',
    ask: '抓得到 {{victim}} 了。讓對方{{other}}？',
    house: '須在你或對方到達時發動。有多位玩家時按座位順序逐一詢問，且不能用「站定」取消。',
  },
  'control-5b': {
    title: '噴墨',
    text: '擲色子時，若你所在的行還有別的玩家，你可以留在原地，改為指定對方{{byFace, list(type: disjunction)}}。',
    ask: '擲出{{face}}點。自己不動，讓同一行的玩家{{onFace}}？',
    house: '你所在的格子不結算。',
  },
  'control-6a': {
    title: '大爆炸',
    text: '行動，需已到第{{from}}格或更遠：棄掉全部手牌，回到第1格，並指定一位玩家{{other}}。',
    ask: '棄光手牌，回到起點。讓誰{{other}}？',
    house: '沒有手牌也能使用。',
  },
  'control-6b': {
    title: '觸底反彈',
    text: '擲色子走完後，若還沒到第{{below}}格，你可以再移動{{self}}。一回合最多一次。',
    ask: '再移動{{self}}？',
    house: '在結算之後發動。',
  },
  'fun-1a': {
    title: '七重浪',
    text: '最終停在{{multiple}}的倍數格時，你可以移動{{self}}，然後從下家起，其他玩家依序{{other}}。',
    ask: '自己{{self}}，其他人全部{{other}}？',
    house:
      '不論誰的回合，只要位移讓你換了格子就算，以執行地面位移標記後的位置為準。每回合限一次：這一點我們刻意與原作不同。',
  },
  'fun-1b': {
    title: '我先走',
    text: '你的「前進」和「後退」只能對自己使用，而且一律按牌面距離前進。',
    ask: '用這張牌讓自己前進？',
    house: '「全體移動」照常使用。',
  },
  'fun-1c': {
    title: '好運連圈',
    text: '到達第{{from}}格或更遠時，你返回第1格，把手牌抽滿，再把牌堆頂的一張牌蓋在面前。蓋滿{{cards}}即獲勝，到終點則不算贏。',
    house: '到終點不算贏是我們的理解。牌堆和棄牌堆都沒有牌時，就不蓋牌。',
  },
  'fun-2a': { title: '加量包裹', text: '每次抽牌都多抽{{cards}}。' },
  'fun-2b': {
    title: '限時專送',
    text: '你不能打出「前進」。行動：亮出{{cards}}，須都是「前進」，讓任意一位玩家獲得「雙倍」。然後把全部手牌隨意分給其他玩家。',
    ask: '選{{cards}}（限「前進」），再選誰得「雙倍」。',
    askNext: '分發手牌：選一張，再選給誰。',
  },
  'fun-2c': {
    title: '歸巢',
    text: '你在第{{last}}格掉頭，回到第1格才算贏。你正朝哪邊走，哪邊就是前進。',
    house:
      '一碰到最後一格就掉頭，且不再轉回，所以後退最多退到那一格。技能要看你領先多少時，返程走過的格數也算在內。',
  },
  'fun-3a': {
    title: '爬樹',
    text: '擲出{{upFace}}時，改為垂直上移一行；擲出{{downFace}}時，改為下移一行。',
    house: '沒有那一行時照常移動。',
  },
  'fun-3b': {
    title: '盪鞦韆',
    text: '與別的玩家同處一格時，你上移一行；否則，若你的正上方有玩家，你下移一行。',
    house:
      '須在你或對方到達時發動，正上方只算緊鄰的一格。沒有那一行則無事發生。這樣到達最後一格也算獲勝。',
  },
};
