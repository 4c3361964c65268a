// `ask` and `askNext` are an ability's first and second question. `house` is our ruling on it.
export default {
  'core-1a': {
    title: '吸盘脚',
    text: '地面位移标记让你后退时，距离除以{{divisor}}，按对你有利的方向取整。',
  },
  'core-1b': {
    title: '三倍',
    text: '你可以把“双倍”改为掷{{forwardRolls}}前进，每两次之间掷一次后退。',
    ask: '把“双倍”改为掷{{forwardRolls}}前进？',
    house: '须在第一次掷色子之前决定。',
  },
  'core-2a': {
    title: '冲刺',
    text: '掷出{{faces, list(type: disjunction)}}时，先照常结算，再移动{{self}}，这一步不结算。',
  },
  'core-2b': {
    title: '轻装上阵',
    text: '结算至少有{{marks}}个问号的格子时，你可以只摸{{cards}}，并无视地面位移标记。',
    ask: '只摸{{cards}}，无视地面位移标记？',
  },
  'core-3a': {
    title: '幸运尾数',
    text: '掷出的点数等于所在格的个位数时，你可以加掷一次，移动{{byFace, list(type: disjunction)}}，是否结算由你决定。',
    ask: '加掷一次，再移动一次？',
    askNext: '要结算到达的格子吗？',
    house: '以掷色子时所在的格子为准。追加的位移在结算之后进行，来源是自己，不触发掷色子的技能。',
  },
  'core-3b': { title: '凑个整', text: '到达{{multiple}}的倍数格时，摸{{cards}}。' },
  'core-4a': {
    title: '软肉垫',
    text: '其他玩家指定你移动时，你每移动一格就摸{{cards}}。',
    house: '只按实际移动的格数计算。即使别的技能已经把你移走，也照样摸牌。',
  },
  'core-4b': {
    title: '交棒',
    text: '你的回合结束时，可以把一张手牌送给另一位玩家，然后自己{{self}}，不结算。',
    text_still: '你的回合结束时，可以把一张手牌送给另一位玩家。',
    ask: '送出一张手牌，自己{{self}}？',
    ask_still: '送出一张手牌？',
    house: '原文说交给任何人，我们理解为自己以外的玩家。',
  },
  'core-5a': {
    title: '搭顺风',
    text: '你的回合开始时，若你所在的行还有别的玩家，自己{{self}}，不结算。',
  },
  'core-5b': {
    title: '后踢腿',
    text: '掷出{{faces, list(type: disjunction)}}时，你可以指定一位玩家{{choices, list(type: disjunction)}}，然后自己{{self}}。',
    ask: '指定一位玩家{{choices, list(type: disjunction)}}，自己{{self}}？',
    house: '在结算之后发动。',
  },
  'core-6a': {
    title: '觅食',
    text: '格子上有一个问号时你摸{{one}}张牌，两个时摸{{two}}张，三个时摸{{three}}张。',
    house: '三个问号的张数由我们决定。',
  },
  'core-6b': {
    title: '腮帮鼓鼓',
    text: '每有一张牌因手牌上限而摸不到，你就移动{{self}}，不结算。',
    house: '每张牌各算一次位移。',
  },
  'support-1a': {
    title: '象鼻相助',
    text: '从第{{from}}至{{to}}格掷色子时，你少走{{fewer}}格，即使没动也要结算。然后指定另一位玩家{{other}}。',
    askNext: '指定另一位玩家{{other}}。',
  },
  'support-1b': {
    title: '有福同享',
    text: '摸牌时，若手牌不超过{{hand}}张，多摸{{cards}}。新摸的牌可以随意送人。',
    askNext: '送出一张新摸的牌？',
  },
  'support-2a': {
    title: '忠犬护主',
    text: '你可以用任意一张手牌替另一位玩家“站定”，然后自己{{self}}。',
    ask: '替{{victim}}挡下{{cause}}？要用一张牌，你自己{{self}}。',
    house: '先问被指定的玩家，再问你。你自己造成的位移不会问你。',
  },
  'support-2b': {
    title: '捡球去',
    text: '行动，需至少{{hand}}张手牌：全部弃掉并后退{{back}}，不够退则不能使用。你选另一位玩家获得“双倍”，接下来轮到该玩家。',
    ask: '弃光手牌，后退{{back}}。让谁带着“双倍”接着走？',
    house:
      '已有“双倍”的玩家不会再得一个。你本回合不再掷色子或行动，但保留自己的“双倍”，回合结束时的技能照常发动。',
  },
  'support-3a': {
    title: '打个盹',
    text: '你可以不掷色子，留在原地且不结算，改为摸{{cards}}，再指定另一位玩家{{other}}。',
    ask: '不掷色子，摸{{cards}}。让谁{{other}}？',
    house: '你的“双倍”会保留。',
  },
  'support-3b': {
    title: '大扫除',
    text: '你可以用任意{{cards}}代替一张“净化”，然后自己{{self}}。',
    ask: '选{{cards}}当作“净化”。',
    house: '只算一次行动。',
  },
  'support-4a': {
    title: '捎你一程',
    text: '掷色子时若还没到第{{below}}格，你可以弃一张手牌，与另一位玩家分着走这些点数，双方各自结算。',
    ask: '弃一张手牌，与别人分这{{face}}点？',
    askNext: '分出几点？分给谁？',
    house: '两人的位移都来自色子，不算指定。你先走，任何一方都可以分到0点。',
  },
  'support-4b': {
    title: '采蜜时间',
    text: '每当一位玩家在{{multiple}}的倍数格上结束回合，你摸{{cards}}。',
    house: '在“交棒”之后判定，被跳过的回合不算。',
  },
  'support-5a': {
    title: '大力士',
    text: '你指定其他玩家移动时，距离变为{{factor}}倍。',
    house: '对“全体移动”无效。这一点我们有意与原作不同。',
  },
  'support-5b': {
    title: '传下去',
    text: '你用过的“全体移动”可以转送给另一位玩家。',
    ask: '把“全体移动”送给另一位玩家？',
  },
  'support-6a': {
    title: '跳板',
    text: '到达更高的一行时，你可以指定另一位玩家{{other}}，然后自己垂直下落{{rows}}；下方行数不够则不能使用。',
    ask: '指定另一位玩家{{other}}，自己下落{{rows}}？',
    house: '在任何人的回合都能发动，但只能指定其他玩家。原作中此技能必须发动，我们有意改为可选。',
  },
  'support-6b': {
    title: '孤注一掷',
    text: '行动，需至少{{hand}}张手牌：全部用在一位玩家身上，每张“前进”算{{perAdvance}}，其余每张算{{perCard}}。',
    ask: '把全部手牌用在谁身上？',
    house: '合起来算一次位移。',
  },
  'control-1a': {
    title: '伏击',
    text: '掷出{{faces, list(type: disjunction)}}时，你可以指定另一位已到第{{from}}格或更远的玩家{{other}}。',
    ask: '指定一位领跑的玩家{{other}}？',
    house: '在结算之后发动。',
  },
  'control-1b': {
    title: '使坏',
    text: '你的“净化”生效之后，可以把这张牌留下，当作“笨拙”放到一位玩家面前。',
    ask: '把“净化”当作“笨拙”放到一位玩家面前？',
    house: '只要面前还没有“笨拙”，任何玩家都可以，包括你自己。',
  },
  'control-2a': {
    title: '猛撞',
    text: '你指定其他玩家后退时，可以把距离变为{{factor}}倍，或弃一张手牌变为{{paidFactor}}倍。',
    ask: '{{victim}} 即将{{distance}}。要×{{factor}}，还是弃一张手牌×{{paidFactor}}？',
    house: '对“全体移动”无效。这一点我们有意与原作不同。',
  },
  'control-2b': {
    title: '倒车',
    text: '你的“前进”可以当作等距离的“后退”使用，也能配合“猛撞”。',
    ask: '把这张“前进”当作“后退”。指定谁？',
  },
  'control-3a': {
    title: '顺手牵羊',
    text: '该摸牌时，你可以不摸，改为随机抽走一位玩家的一张手牌，对方须领先你至少{{lead}}格。',
    ask: '不摸这{{draw}}，改抽领先者的一张？',
    house: '你的手牌须未满。',
  },
  'control-3b': {
    title: '绊脚绳',
    text: '掷出{{faces, list(type: disjunction)}}时，你可以少走{{fewer}}格，然后指定一位玩家{{other}}。',
    ask: '少走{{fewer}}格，指定一位玩家{{other}}？',
    askNext: '指定一位玩家{{other}}。',
  },
  'control-4a': {
    title: '夹一下',
    text: '掷出{{faces, list(type: disjunction)}}时，你可以指定一位玩家{{other}}。',
    ask: '指定一位玩家{{other}}？',
    house: '在结算之后发动。',
  },
  'control-4b': {
    title: '拔河',
    text: '掷出{{faces, list(type: disjunction)}}时，你可以指定一位玩家{{other}}，然后自己{{self}}。',
    ask: '指定一位玩家{{other}}，自己{{self}}？',
    house: '在结算之后发动。',
  },
  'control-5a': {
    title: '八爪神功',
    text: '你可以指定位于你正上方那一格的玩家{{other}}。正下方那一格也一样，但不结算。',
    ask: '够得着 {{victim}} 了。让对方{{other}}？',
    house: '须在你或对方到达时发动。有多位玩家时按座位顺序逐一询问，且不能用“站定”取消。',
  },
  'control-5b': {
    title: '喷墨',
    text: '掷色子时，若你所在的行还有别的玩家，你可以留在原地，改为指定对方{{byFace, list(type: disjunction)}}。',
    ask: '掷出{{face}}点。自己不动，让同一行的玩家{{onFace}}？',
    house: '你所在的格子不结算。',
  },
  'control-6a': {
    title: '大爆炸',
    text: '行动，需已到第{{from}}格或更远：弃掉全部手牌，回到第1格，并指定一位玩家{{other}}。',
    ask: '弃光手牌，回到起点。让谁{{other}}？',
    house: '没有手牌也能使用。',
  },
  'control-6b': {
    title: '触底反弹',
    text: '掷色子走完后，若还没到第{{below}}格，你可以再移动{{self}}。一回合最多一次。',
    ask: '再移动{{self}}？',
    house: '在结算之后发动。',
  },
  'fun-1a': {
    title: '七重浪',
    text: '最终停在{{multiple}}的倍数格时，你可以移动{{self}}，然后从下家起，其他玩家依次{{other}}。',
    ask: '自己{{self}}，其他人全部{{other}}？',
    house:
      '不论谁的回合，只要位移让你换了格子就算，以执行地面位移标记后的位置为准。每回合限一次：这一点我们有意与原作不同。',
  },
  'fun-1b': {
    title: '我先走',
    text: '你的“前进”和“后退”只能对自己使用，而且一律按牌面距离前进。',
    ask: '用这张牌让自己前进？',
    house: '“全体移动”照常使用。',
  },
  'fun-1c': {
    title: '好运连圈',
    text: '到达第{{from}}格或更远时，你返回第1格，把手牌摸满，再扣下牌堆顶的一张牌。扣满{{cards}}即获胜，到终点则不算赢。',
    house: '到终点不算赢是我们的理解。牌堆和弃牌堆都没有牌时，就不扣牌。',
  },
  'fun-2a': { title: '加量邮包', text: '每次摸牌都多摸{{cards}}。' },
  'fun-2b': {
    title: '特快专递',
    text: '你不能打出“前进”。行动：亮出{{cards}}，须都是“前进”，让任意一位玩家获得“双倍”。然后把全部手牌随意分给其他玩家。',
    ask: '选{{cards}}（限“前进”），再选谁得“双倍”。',
    askNext: '分发手牌：选一张，再选给谁。',
  },
  'fun-2c': {
    title: '归巢',
    text: '你在第{{last}}格掉头，回到第1格才算赢。你正朝哪边走，哪边就是前进。',
    house:
      '一碰到最后一格就掉头，且不再转回，所以后退最多退到那一格。技能要看你领先多少时，返程走过的格数也算在内。',
  },
  'fun-3a': {
    title: '爬树',
    text: '掷出{{upFace}}时，改为垂直上移一行；掷出{{downFace}}时，改为下移一行。',
    house: '没有那一行时照常移动。',
  },
  'fun-3b': {
    title: '荡秋千',
    text: '与别的玩家同处一格时，你上移一行；否则，若你的正上方有玩家，你下移一行。',
    house:
      '须在你或对方到达时发动，正上方只算紧邻的一格。没有那一行则无事发生。这样到达最后一格也算获胜。',
  },
};
